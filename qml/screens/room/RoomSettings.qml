import QtQuick
import Conquer
import "../.."
import "../../controls"
import "../../games"

// What the next match will be. The leader changes it, and the others read it.
Column {
    id: root

    required property GameModel game
    required property Navigator navigator
    required property bool roomy
    readonly property LobbyModel lobby: game.lobby
    // The leader's last choice, which the room may have refused.
    property GameEntry wanted: null

    function showRules(): void {
        root.navigator.open(`Rules/${root.game.gameId}`);
    }

    spacing: Theme.gap

    MatchSetup {
        id: roomSetup

        gameId: root.game.gameId
        kind: "host"
        lobby: root.lobby
        navigator: root.navigator
    }

    GameBanner {
        width: root.width
        visible: !root.lobby.leads
        gameId: root.game.gameId
        artSize: (root.roomy ? 1.25 : Theme.compact ? 0.5 : 0.75) * Theme.exampleSize
        onRulesWanted: root.showRules()
    }

    GameChoice {
        width: root.width
        visible: root.lobby.leads
        value: root.game.gameId
        onChosen: value => {
            root.wanted = Catalog.find(value);
            root.lobby.chooseGame(value, Object.assign({}, root.wanted.usualSettings, App.preferences.recall(`setup/${value}-host`, {}).settings));
        }
    }

    Caption {
        x: Theme.unit
        width: root.width - 2 * x
        visible: root.wanted !== null && root.wanted.name !== root.game.gameId && root.wanted.maxPlayers < root.lobby.seated
        color: Theme.gold
        text: qsTr("To make room for %1, some of you can choose “Just watch”.").arg(root.wanted?.title ?? "")
    }

    Part {
        width: root.width
        file: root.lobby.spectator ? "" : Catalog.find(root.game.gameId).extra("Choices")
        given: ({
                setup: roomSetup
            })
    }

    Part {
        width: root.width
        file: Catalog.find(root.game.gameId).extra("Options")
        given: ({
                setup: roomSetup
            })
    }

    Button {
        width: root.width
        visible: root.lobby.leads
        quiet: true
        glyph: Icons.bulb
        text: qsTr("How to play")
        onClicked: root.showRules()
    }

    // A browser has no Home to offer these.
    Button {
        width: root.width
        visible: App.device.inBrowser && root.lobby.leads
        glyph: Icons.bot
        text: qsTr("Play a bot while you wait")
        onClicked: root.navigator.open(`Practice/${root.game.gameId}`)
    }

    Button {
        width: root.width
        visible: App.device.inBrowser
        quiet: true
        glyph: Icons.sliders
        text: qsTr("Settings")
        onClicked: root.navigator.open("Settings")
    }
}
