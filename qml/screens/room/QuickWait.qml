import QtQuick
import Conquer
import "../.."
import "../../controls"
import "../../games"

// A quick match or a server's queue, until someone else asks for one.
Message {
    id: root

    required property GameModel game
    readonly property string played: Catalog.titleOf(game.gameId)

    signal departed
    signal practiceWanted

    title: qsTr("Finding a player…")
    detail: {
        if (game.server)
            return Words.fill(qsTr("You are in the queue for %1 on %2. The match starts by itself."), [played, game.server]);
        if (game.bluetooth.on && !game.bluetooth.trouble)
            return qsTr("Ask a friend close by to switch Bluetooth on, and to choose %1 and then Quick match. The match starts by itself.").arg(played);
        return qsTr("Ask a friend on the same Wi-Fi or hotspot to choose %1 and then Quick match. The match starts by itself.").arg(played);
    }

    picture: Pulse {
        anchors.fill: parent
        glyph: Icons.bolt
    }

    RadioTrouble {
        width: root.buttonWidth
        visible: !root.game.server && root.game.bluetooth.trouble !== ""
        game: root.game
    }

    Button {
        width: root.buttonWidth
        visible: App.device.inBrowser
        glyph: Icons.bot
        text: qsTr("Play a bot while you wait")
        onClicked: root.practiceWanted()
    }

    Button {
        width: root.buttonWidth
        focus: true
        text: qsTr("Cancel")
        onClicked: root.departed()
    }
}
