import QtQuick
import "../.."
import "../../controls"

// Something that the player goes into a room with, such as their name, and the way to change it.
Pressable {
    id: root

    horizontalPadding: Theme.gap
    scale: 1

    face: Item {
        implicitHeight: words.height

        Caption {
            id: words

            width: Math.min(implicitWidth, parent.width - Theme.iconSize)
            anchors.verticalCenter: parent.verticalCenter
            maximumLineCount: Theme.enlarged ? 4 : 2
            text: root.text

            Accessible.ignored: true
        }

        Icon {
            x: words.width + Theme.unit
            anchors.verticalCenter: parent.verticalCenter
            size: Theme.smallIconSize
            path: Icons.pencil
            color: Theme.quietText
        }
    }
}
