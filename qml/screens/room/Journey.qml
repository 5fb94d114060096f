import QtQuick
import Conquer
import "../.."
import "../../controls"

// On the way to a room, or why the way was lost.
Message {
    id: root

    required property GameModel game
    required property bool failed

    signal departed

    title: failed ? qsTr("That didn't work") : qsTr("Joining…")
    detail: failed ? game.problem : qsTr("Looking for a game at %1").arg(game.destination)

    picture: [
        Pulse {
            anchors.fill: parent
            visible: !root.failed
            glyph: Icons.wifi
        },
        Icon {
            anchors.centerIn: parent
            visible: root.failed
            size: parent.height / 2
            weight: 1.5
            path: Icons.warning
            color: Theme.gold
        }
    ]

    Button {
        width: root.buttonWidth
        visible: root.failed
        focus: root.failed
        main: true
        text: qsTr("Try again")
        onClicked: root.game.retry()
    }

    Button {
        width: root.buttonWidth
        focus: !root.failed
        text: root.failed ? qsTr("Back") : qsTr("Cancel")
        onClicked: root.departed()
    }
}
