import QtQuick
import Conquer
import "../.."
import "../../controls"

// How much room the history takes, and the way to clear it.
Item {
    id: root

    required property HistoryModel history

    signal clearWanted

    implicitHeight: Math.max(clear.height, size.height)

    Caption {
        id: size

        anchors.left: parent.left
        anchors.right: clear.left
        anchors.margins: Theme.unit
        anchors.verticalCenter: parent.verticalCenter
        tallest: clear.height
        verticalAlignment: Text.AlignVCenter
        text: root.history.clearing ? qsTr("Clearing…") : qsTr("History takes %1").arg(root.history.size)
    }

    Button {
        id: clear

        anchors.right: parent.right
        anchors.verticalCenter: parent.verticalCenter
        enabled: !root.history.clearing
        quiet: true
        text: qsTr("Clear…")
        onClicked: root.clearWanted()
    }
}
