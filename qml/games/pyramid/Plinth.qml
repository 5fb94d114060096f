import QtQuick
import QtQuick.Shapes
import "../.."

// The picture of a pyramid behind a player's cards. It marks their place when few cards are left.
Shape {
    id: root

    required property rect box
    readonly property real peak: Math.max(0, height - 0.7 * width)

    x: box.x
    y: box.y
    width: box.width
    height: box.height
    visible: opacity > 0

    NumberTransition on opacity {}

    ShapePath {
        strokeWidth: -1
        fillColor: Qt.alpha(Theme.well, 0.5)

        PathPolyline {
            path: [Qt.point(0, root.height), Qt.point(root.width / 2, root.peak), Qt.point(0.66 * root.width, root.height)]
        }
    }

    ShapePath {
        strokeWidth: -1
        fillColor: Qt.alpha(Theme.well, 0.7)

        PathPolyline {
            path: [Qt.point(0.66 * root.width, root.height), Qt.point(root.width / 2, root.peak), Qt.point(root.width, root.height)]
        }
    }
}
