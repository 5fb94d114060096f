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
    readonly property bool canRetry: failed && game.remedy === GameModel.TryAgain
    readonly property bool canWatch: failed && game.remedy === GameModel.Watch

    signal departed

    title: interrupted ? qsTr("The match stopped") : !failed ? qsTr("Joining…") : canWatch ? qsTr("No free seat") : canRetry ? qsTr("That didn't work") : qsTr("Not in the room")
    detail: failed ? game.problem : qsTr("Connecting to %1").arg(game.destination)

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
            path: root.canWatch ? Icons.friends : Icons.warning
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
        visible: root.canWatch
        focus: visible
        main: true
        glyph: Icons.eye
        text: qsTr("Watch")
        onClicked: root.game.watchInstead()
    }

    Button {
        width: root.buttonWidth
        visible: root.canRetry
        focus: visible
        main: true
        text: qsTr("Try again")
        onClicked: root.game.retry()
    }

    Button {
        width: root.buttonWidth
        focus: !root.canRetry && !root.canWatch
        main: root.failed && !root.canRetry && !root.canWatch
        text: root.failed ? qsTr("Back") : qsTr("Cancel")
        onClicked: root.departed()
    }
}
