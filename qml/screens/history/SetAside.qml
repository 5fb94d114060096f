import QtQuick
import Conquer
import "../.."
import "../../controls"

// Says where a damaged database has been put, for as long as it takes to write that down.
Card {
    id: root

    required property Archive archive

    implicitHeight: Math.max(words.height, buttons.height) + 2 * Theme.unit
    radius: Theme.radius
    border.color: Theme.gold
    border.width: Theme.hairline

    Caption {
        id: words

        x: 2 * Theme.unit
        width: buttons.x - x
        anchors.verticalCenter: parent.verticalCenter
        color: Theme.text
        text: root.archive.setAside

        Accessible.role: Accessible.AlertMessage
    }

    Row {
        id: buttons

        x: root.width - width - Theme.tight
        anchors.verticalCenter: parent.verticalCenter

        IconButton {
            glyph: Icons.copy
            text: qsTr("Copy")
            onClicked: App.copy(root.archive.setAside)
        }

        IconButton {
            glyph: Icons.close
            text: qsTr("Dismiss")
            onClicked: root.archive.dismissSetAside()
        }
    }
}
