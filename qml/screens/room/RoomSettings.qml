pragma ComponentBehavior: Bound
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

    function showRules(): void {
        root.navigator.open(`Rules/${root.lobby.gameId}`);
    }

    spacing: Theme.gap

    MatchSetup {
        id: roomSetup

        gameId: root.lobby.gameId
        kind: "host"
        lobby: root.lobby
        navigator: root.navigator
    }

    GameBanner {
        width: root.width
        visible: !root.lobby.leads
        gameId: root.lobby.gameId
        artSize: (root.roomy ? 1.25 : Theme.compact ? 0.5 : 0.75) * Theme.exampleSize
        onRulesWanted: root.showRules()
    }

    Repeater {
        model: root.lobby.leads ? 1 : 0

        GameChoice {
            width: root.width
            offersParty: true
            value: root.lobby.gameId
            onChosen: value => root.lobby.chooseGame(value, Object.assign({}, Catalog.find(value).usualSettings, App.preferences.recall(`setup/${value}-host`, {}).settings))
        }
    }

    Part {
        width: root.width
        file: root.lobby.spectator ? "" : Catalog.find(root.lobby.gameId).extra("Choices")
        given: ({
                setup: roomSetup
            })
    }

    Part {
        width: root.width
        file: Catalog.find(root.lobby.gameId).extra("Options")
        given: ({
                setup: roomSetup
            })
    }

    // What a player brings to a party's games.
    Repeater {
        model: Array.from(Catalog.games).filter(entry => entry.has("Choices"))

        Button {
            required property GameEntry modelData

            width: root.width
            visible: !root.lobby.spectator && Array.from(root.game.party.schedule).includes(modelData.name)
            quiet: true
            glyph: modelData.glyph
            text: Words.fill(qsTr("%1: %2"), [modelData.title, modelData.choices])
            onClicked: root.navigator.open(`Choices/${modelData.name}`)
        }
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
