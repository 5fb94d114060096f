import QtQuick
import Conquer
import "../.."
import "../../controls"

// Says which files were damaged and what that has cost, for as long as it takes to write that down.
Card {
    id: root

    required property Archive archive

    // A long list of losses scrolls, and leaves most of the window to the screen.
    implicitHeight: Math.max(Math.min(scroller.wantedHeight + 2 * scroller.y, 0.3 * Window.height), buttons.height + 2 * Theme.unit)
    radius: Theme.radius
    border.color: Theme.gold
    border.width: Theme.hairline

    Scroller {
        id: scroller

        y: Theme.tight
        width: buttons.x + Theme.unit
        height: root.height - 2 * y
        settle: 0.5

        Caption {
            width: scroller.innerWidth
            color: Theme.text
            text: root.archive.setAside

            Accessible.role: Accessible.AlertMessage
        }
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
