import QtQuick
import "controls"

// Asks whether to leave a room for what Openings has been given.
Question {
    id: root

    required property Openings openings

    title: qsTr("Leave this game?")
    yes: openings.invite !== "" ? qsTr("Follow the invite") : qsTr("Open the replay")
    no: qsTr("Stay")
    onAccepted: openings.follow()

    Connections {
        target: root.openings

        function onAsked(): void {
            root.ask();
        }
    }
}
