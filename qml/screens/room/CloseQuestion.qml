import QtQuick
import "../../controls"

// A host is told what becomes of the room before they leave. Its answers are in a Question's order.
Sheet {
    id: root

    required property string heir

    signal stayed
    signal closed

    focus: open
    title: heir ? qsTr("Leave the room?") : qsTr("Close the room?")
    detail: heir ? qsTr("%1 takes over as the host.").arg(heir) : qsTr("Everyone in it will have to leave too.")
    onOpenChanged: stay.focus = true

    Button {
        width: root.buttonWidth
        main: true
        text: root.heir ? qsTr("Leave") : qsTr("Close the room")
        onClicked: root.closed()
    }

    Button {
        id: stay

        width: root.buttonWidth
        focus: true
        text: qsTr("Stay")
        onClicked: root.stayed()
    }
}
