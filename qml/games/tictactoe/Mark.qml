import QtQuick
import QtQuick.Shapes
import "../.."

// An X for seat 0 or an O for seat 1, drawn as a pen would draw it.
Item {
    id: root

    required property int seat
    required property real size
    property real progress: 1
    property color ink: Theme.marks[Math.max(0, seat)]
    readonly property real weight: 0.19 * size
    readonly property real near: 0.12 * size
    readonly property real far: size - near

    width: size
    height: size

    Stroke {
        from: Qt.point(root.near, root.near)
        to: Qt.point(root.far, root.far)
        ink: root.ink
        weight: root.weight
        progress: root.seat === 0 ? Math.min(1, 2 * root.progress) : 0
    }

    Stroke {
        from: Qt.point(root.far, root.near)
        to: Qt.point(root.near, root.far)
        ink: root.ink
        weight: root.weight
        progress: root.seat === 0 ? Math.max(0, 2 * root.progress - 1) : 0
    }

    Shape {
        visible: root.seat === 1 && root.progress > 0

        ShapePath {
            strokeColor: root.ink
            strokeWidth: root.weight
            fillColor: Theme.none
            capStyle: ShapePath.RoundCap

            PathAngleArc {
                centerX: root.size / 2
                centerY: centerX
                radiusX: (root.size - root.weight) / 2
                radiusY: radiusX
                startAngle: -90
                sweepAngle: -360 * root.progress
            }
        }
    }
}
