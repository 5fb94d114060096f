import QtQuick
import Conquer
import "../.."
import "../../controls"

// Over the room while it cannot go on: this device has lost touch, or a duel's other player has.
FocusScope {
    id: root

    required property GameModel game
    readonly property LobbyModel lobby: game.lobby
    readonly property bool mine: game.reconnecting > 0
    readonly property int seconds: mine ? game.reconnecting : lobby.absenteeLeft

    signal departed

    function advice(): string {
        const byRadio = root.game.overBluetooth || root.game.bluetooth.on && !root.game.bluetooth.trouble;
        if (root.game.server)
            return root.mine ? qsTr("You have lost touch with %1. Check your connection, and you'll be back in a moment.").arg(root.game.server) : qsTr("%1 has lost touch with the server. The match goes on as soon as they are back.").arg(root.lobby.absentee);
        if (!root.mine && !root.game.ownsRoom)
            return qsTr("%1 has lost the connection. The match goes on as soon as they are back.").arg(root.lobby.absentee);
        if (root.mine && root.game.ownsRoom)
            return qsTr("You have lost touch with most of the room. Stay on the same Wi-Fi, and you'll be back in a moment.");
        if (byRadio)
            return qsTr("You have lost touch with %1. Stay within a few metres of each other, with Bluetooth on.").arg(root.mine ? root.lobby.host : root.lobby.absentee);
        return root.mine ? qsTr("You have lost touch with %1. Stay on the same Wi-Fi, and you'll be back in a moment.").arg(root.lobby.host) : qsTr("You have lost touch with %1. The match goes on as soon as you are both back on the Wi-Fi.").arg(root.lobby.absentee);
    }

    Accessible.role: Accessible.Dialog
    Accessible.name: message.title
    // These come from a player who was in the middle of something, and must not cost them the match.
    Keys.onEscapePressed: event => event.accepted = true
    Keys.onBackPressed: event => event.accepted = true

    NumberAnimation on opacity {
        from: 0
        to: 1
        duration: Theme.transition
    }

    Box {
        anchors.fill: parent
        anchors.margins: -Theme.bleed
        color: Theme.scrim
    }

    Message {
        id: message

        anchors.fill: parent
        title: root.mine ? qsTr("Reconnecting…") : qsTr("Connection lost")
        detail: root.advice()

        picture: Pulse {
            anchors.fill: parent
            glyph: Icons.wayTo(root.game)
        }

        RadioTrouble {
            width: message.buttonWidth
            visible: !root.game.server && root.game.bluetooth.trouble !== ""
            game: root.game
        }

        // It has the focus, so that a key meant for the match presses no button.
        Item {
            id: timer

            width: message.buttonWidth
            height: time.y + time.height + Theme.gap
            focus: true
            activeFocusOnTab: true

            Accessible.role: Accessible.ProgressBar
            Accessible.name: time.text

            // Only Tab leads on to the buttons, since the arrows are the match's keys too.
            Keys.onPressed: event => event.accepted = [Qt.Key_Left, Qt.Key_Right, Qt.Key_Up, Qt.Key_Down].includes(event.key)

            Bar {
                width: parent.width
                share: root.seconds / root.lobby.seatHold
                ink: Theme.gold
            }

            Label {
                id: time

                y: Theme.barHeight + Theme.unit
                width: parent.width
                horizontalAlignment: Text.AlignHCenter
                color: Theme.gold
                font.weight: Font.DemiBold
                text: (root.mine ? qsTr("Trying for %1 s more") : qsTr("Waiting for %1 s more")).arg(root.seconds)

                Accessible.ignored: true
            }

            FocusRing {
                anchors.margins: -Theme.unit
                radius: Theme.gap
                focused: timer.activeFocus
            }
        }

        Caption {
            width: message.buttonWidth
            visible: stop.visible && root.game.paused && (root.game.me?.playing ?? false)
            horizontalAlignment: Text.AlignHCenter
            text: qsTr("If you stop waiting, nobody wins. If you are behind, you lose.")
        }

        Button {
            id: stop

            width: message.buttonWidth
            visible: !root.mine && root.lobby.leads
            enabled: !grace.running
            text: qsTr("Stop waiting")
            onClicked: root.lobby.stopWaiting()
        }

        Button {
            width: message.buttonWidth
            enabled: !grace.running
            text: qsTr("Leave")
            onClicked: root.departed()
        }
    }

    // The buttons appear where a finger was about to touch the board.
    Timer {
        id: grace

        interval: Theme.notice
        running: true
    }
}
