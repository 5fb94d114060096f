pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

// A host is told what becomes of the room before they leave. Its answers are in a Question's order.
Later {
    id: root

    required property bool open
    required property string heir

    signal stayed
    signal closed

    wanted: open
    focus: open

    Sheet {
        id: sheet

        open: root.shows
        title: root.heir ? qsTr("Leave the room?") : qsTr("Close the room?")
        detail: root.heir ? qsTr("%1 takes over as the host.").arg(root.heir) : qsTr("Everyone in it will have to leave too.")
        onOpenChanged: stay.focus = true

        Button {
            width: sheet.buttonWidth
            main: true
            text: root.heir ? qsTr("Leave") : qsTr("Close the room")
            onClicked: root.closed()
        }

        Button {
            id: stay

            width: sheet.buttonWidth
            focus: true
            text: qsTr("Stay")
            onClicked: root.stayed()
        }
    }
}
