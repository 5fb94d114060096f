import QtQuick
import "controls"

// Tells a designer what is wrong with their last save. It lets every click through.
Item {
    id: root

    required property list<string> errors

    z: 1

    Card {
        x: Theme.margin
        y: root.height - height - Theme.margin
        width: root.width - 2 * Theme.margin
        height: message.height + 2 * Theme.margin
        border.color: Theme.bad
        border.width: Theme.stroke

        Label {
            id: message

            anchors.centerIn: parent
            width: parent.width - 2 * Theme.margin
            color: Theme.bad
            text: Array.from(root.errors).join("\n\n")
        }
    }
}
