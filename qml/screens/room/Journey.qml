import QtQuick
import Conquer
import "../.."
import "../../controls"

// On the way to a room, or why the way was lost.
Message {
    id: root

    required property GameModel game
    required property bool failed
    // The room was lost during a match.
    required property bool interrupted

    signal departed

    title: interrupted ? qsTr("The match stopped") : failed ? qsTr("That didn't work") : qsTr("Joining…")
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

    Label {
        width: root.buttonWidth
        visible: root.interrupted
        bottomPadding: Theme.gap
        horizontalAlignment: Text.AlignHCenter
        font.weight: Font.DemiBold
        text: Array.from(root.game.players).map(player => `${Words.nameOf(player, root.game)}\u00a0${player.score}`).join(" · ")
    }

    Button {
        width: root.buttonWidth
        visible: root.failed && !root.interrupted
        focus: visible
        main: true
        text: qsTr("Try again")
        onClicked: root.game.retry()
    }

    Button {
        width: root.buttonWidth
        focus: !root.failed || root.interrupted
        main: root.interrupted
        text: root.failed ? qsTr("Back") : qsTr("Cancel")
        onClicked: root.departed()
    }
}
