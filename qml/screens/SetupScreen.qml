import QtQuick
import Conquer
import ".."
import "../controls"
import "../games"

// The choices before a match. The variant is the kind of match: see MatchSetup.
MenuScreen {
    id: root

    readonly property GameEntry entry: Catalog.find(gameId)

    function counts(least: int, most: int): var {
        return Array.from({
            length: most - least + 1
        }, (_, at) => String(least + at));
    }

    title: entry.title

    footer: Button {
        width: root.footerWidth
        focus: true
        main: true
        text: qsTr("Start")
        onClicked: matchSetup.launch(root.navigator)
    }

    MatchSetup {
        id: matchSetup

        gameId: root.gameId
        kind: root.variant
        navigator: root.navigator
    }

    BotRecords {
        id: cast
    }

    Label {
        x: Theme.unit
        width: root.innerWidth - 2 * x
        color: Theme.quietText
        text: ({
                solo: qsTr("One player"),
                bot: qsTr("Play a bot"),
                shared: qsTr("Share this screen")
            })[root.variant]
    }

    Choice {
        width: root.innerWidth
        visible: matchSetup.bots > 0
        label: qsTr("Opponent")
        values: Array.from(cast.bots).map(bot => bot.level)
        names: Array.from(cast.bots).map(bot => bot.name)
        value: matchSetup.level
        onChosen: value => matchSetup.choose("level", value)
    }

    Choice {
        width: root.innerWidth
        visible: root.variant === "bot" && values.length > 1 && root.entry.maxPlayers <= Words.crowd
        label: qsTr("Bots")
        values: root.counts(1, Math.min(Words.crowd, root.entry.maxPlayers) - 1)
        value: String(matchSetup.bots)
        onChosen: value => matchSetup.choose("bots", Number(value))
    }

    CountChoice {
        width: root.innerWidth
        visible: root.variant === "bot" && root.entry.maxPlayers > Words.crowd
        label: qsTr("Bots")
        least: 1
        most: root.entry.maxPlayers - 1
        value: matchSetup.bots
        onChosen: value => matchSetup.choose("bots", value)
    }

    Part {
        width: root.innerWidth
        file: root.entry.extra("Choices")
        given: ({
                setup: matchSetup
            })
    }

    Part {
        width: root.innerWidth
        file: root.entry.extra("Options")
        given: ({
                setup: matchSetup
            })
    }
}
