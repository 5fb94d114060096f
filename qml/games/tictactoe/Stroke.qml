import QtQuick
import QtQuick.Shapes

// A straight line with round ends, drawn as far as `progress`.
Shape {
    id: root

    required property point from
    required property point to
    required property color ink
    required property real weight
    property real progress: 1

    visible: progress > 0

    ShapePath {
        strokeColor: root.ink
        strokeWidth: root.weight
        capStyle: ShapePath.RoundCap
        startX: root.from.x
        startY: root.from.y

        PathLine {
            x: root.from.x + root.progress * (root.to.x - root.from.x)
            y: root.from.y + root.progress * (root.to.y - root.from.y)
        }
    }
}
