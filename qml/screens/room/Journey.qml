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
    readonly property bool canRetry: failed && (game.remedy === GameModel.TryAgain || game.remedy === GameModel.TryLater)
    readonly property bool canWatch: failed && game.remedy === GameModel.Watch
    readonly property bool canAdd: failed && game.remedy === GameModel.AddServer
    readonly property bool doubtsKey: failed && !App.device.inBrowser && game.remedy === GameModel.CheckKey
    readonly property bool needsRadio: game.overBluetooth && !game.bluetooth.on
    readonly property bool isFull: failed && game.remedy === GameModel.TryLater

    signal departed
    signal serverWanted

    function headline(): string {
        if (root.interrupted)
            return qsTr("The match stopped");
        if (!root.failed)
            return root.game.waiting ? qsTr("Nearly in") : qsTr("Joining…");
        if (root.isFull)
            return qsTr("No free place");
        if (root.canAdd)
            return qsTr("That is a server");
        if (root.doubtsKey)
            return qsTr("A new key");
        return root.canWatch ? qsTr("No free seat") : root.canRetry ? qsTr("That didn't work") : qsTr("Not in the room");
    }

    title: headline()
    detail: failed ? game.problem : game.waiting ? qsTr("Waiting for the host to let you in.") : qsTr("Connecting to %1").arg(game.destination)

    picture: [
        Pulse {
            anchors.fill: parent
            visible: !root.failed
            glyph: Icons.wayTo(root.game)
        },
        Character {
            anchors.centerIn: parent
            visible: root.failed
            size: 0.8 * parent.height
            character: App.preferences.character
            mood: root.canWatch || root.canAdd ? "wow" : "fret"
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

    Label {
        width: root.buttonWidth
        visible: root.canAdd
        bottomPadding: Theme.gap
        horizontalAlignment: Text.AlignHCenter
        color: Theme.gold
        font.weight: Font.Bold
        text: root.game.destination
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
        text: root.needsRadio ? qsTr("Switch Bluetooth on") : qsTr("Try again")
        onClicked: {
            if (root.needsRadio)
                root.game.bluetooth.on = true;
            root.game.retry();
        }
    }

    Button {
        width: root.buttonWidth
        visible: root.canAdd || root.doubtsKey
        focus: root.canAdd
        main: root.canAdd
        text: root.canAdd ? qsTr("Add to my servers") : qsTr("See the new key")
        onClicked: root.serverWanted()
    }

    Button {
        width: root.buttonWidth
        focus: !root.canRetry && !root.canWatch && !root.canAdd
        main: root.failed && !root.canRetry && !root.canWatch && !root.canAdd
        text: root.failed ? qsTr("Back") : qsTr("Cancel")
        onClicked: root.departed()
    }
}
