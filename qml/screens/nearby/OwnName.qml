import QtQuick
import Conquer
import "../.."
import "../../controls"

// The name that friends will look for.
Pressable {
    id: root

    horizontalPadding: Theme.gap
    scale: 1
    text: qsTr("Friends see you as %1").arg(App.preferences.name)

    Accessible.description: qsTr("Change your name")

    face: Item {
        Caption {
            id: words

            width: Math.min(implicitWidth, parent.width - Theme.iconSize)
            anchors.verticalCenter: parent.verticalCenter
            maximumLineCount: 2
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
