import QtQuick
import "../../controls"

// The room goes with its host, who is therefore asked first.
Sheet {
    id: root

    signal stayed
    signal closed

    focus: open
    title: qsTr("Close the room?")
    detail: qsTr("Everyone in it will have to leave too.")
    onOpenChanged: stay.focus = true

    Button {
        id: stay

        width: root.buttonWidth
        focus: true
        main: true
        text: qsTr("Stay")
        onClicked: root.stayed()
    }

    Button {
        width: root.buttonWidth
        text: qsTr("Close the room")
        onClicked: root.closed()
    }
}
