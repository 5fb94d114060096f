import QtQuick
import "../../controls"

// The room goes with its host, who is therefore asked first. Its answers are in a Question's order.
Sheet {
    id: root

    signal stayed
    signal closed

    focus: open
    title: qsTr("Close the room?")
    detail: qsTr("Everyone in it will have to leave too.")
    onOpenChanged: stay.focus = true

    Button {
        width: root.buttonWidth
        main: true
        text: qsTr("Close the room")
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
