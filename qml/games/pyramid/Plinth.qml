import QtQuick
import "../.."
import "../../controls"

// The picture of a pyramid behind a player's cards. It marks their place when few cards are left.
Item {
    id: root

    required property rect box

    x: box.x
    y: box.y
    width: box.width
    height: box.height
    visible: opacity > 0

    NumberTransition on opacity {}

    Outline {
        function side(foot: real, shade: real): string {
            return `<path d="M${foot} ${height} L${width / 2} 0 L${0.66 * width} ${height}Z" fill="currentColor" opacity="${shade}"/>`;
        }

        y: root.height - height
        width: Math.round(root.width)
        height: Math.round(Math.min(root.height, 0.7 * width))
        ink: Qt.alpha(Theme.well, 1)
        elements: side(0, 0.5) + side(width, 0.7)
    }
}
