pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"
import ".."

// One table on the big screen, live, with its players' scores above it or beside it.
Panel {
    id: root

    required property PartyModel party
    required property int table
    required property bool featured
    // It has the whole screen, from edge to edge.
    required property bool fills
    readonly property GameEntry entry: Catalog.find(party.gameId)
    // Of a crowd, the standings say enough.
    readonly property int scoreCount: match.playerCount > Words.crowd || fills ? 0 : featured ? match.playerCount : Math.min(2, match.playerCount)
    readonly property bool facesOff: featured && scoreCount > 1 && width > 0.85 * Theme.columnWidth && !Theme.compact && !Theme.enlarged
    // The seats whose scores show. A small table has room for its best two.
    readonly property var seats: figures.map((_, seat) => seat).sort((one, other) => facesOff || scoreCount < figures.length ? figures[other] - figures[one] || one - other : one - other)
    readonly property real pad: fills ? 0 : featured ? Theme.gap : Theme.unit
    readonly property bool scoresBeside: !featured && width > (entry.overviewShape + 0.35) * height
    readonly property real scoresSize: scoreCount === 0 ? 0 : facesOff ? Math.round(Math.min(10 * Theme.unit, 0.15 * width)) : scoresBeside ? Math.round(Math.max(0.3 * width, Math.min(0.45 * width, width - height * entry.overviewShape))) : featured ? (scoreCount > 2 ? 1.05 : 1.4) * Theme.buttonHeight : Math.round(Math.min(Theme.target, 0.22 * height))
    readonly property real scoresTop: facesOff ? Theme.unit : pad + (tag.visible ? tag.height + Theme.tight : 0)
    readonly property bool isOver: match.phase === GameModel.Over && match.outcome !== GameModel.Undecided
    // In seconds, or -1 while its match is over.
    readonly property int untilBell: isOver ? -1 : match.clock.untilBell
    readonly property var players: Array.from(match.players)
    readonly property var figures: scoreCount === 0 ? [] : players.map((player, seat) => entry.countsWins ? match.wins[seat] ?? 0 : player.score)

    function result(): string {
        const best = root.players.filter(player => Words.placeOf(player, match) === 1).map(player => player.name);
        return match.outcome === GameModel.Draw && best.length < root.players.length ? qsTr("A draw: %1").arg(Words.some(best)) : Words.outcome(match);
    }

    radius: fills ? 0 : Theme.radius
    color: Qt.alpha(Theme.panel, 1)
    border.color: facesOff ? Theme.gold : Theme.surface
    border.width: fills ? 0 : Theme.hairline

    TableModel {
        id: match

        of: root.party
        table: root.table
    }

    Part {
        id: view

        x: root.pad
        y: root.scoresTop + (root.scoresBeside ? 0 : root.scoresSize + (root.featured && !root.fills ? Theme.tight : 0))
        width: root.width - 2 * x - (root.scoresBeside ? root.scoresSize : 0)
        height: root.height - y - root.pad
        enabled: false
        file: match.playerCount > 0 && match.gameId === root.entry.name ? root.entry.part("Overview") : ""
        given: ({
                game: match
            })
    }

    Repeater {
        model: root.facesOff ? 0 : root.scoreCount

        TableScore {
            required property int index
            readonly property int seat: root.seats[index] ?? 0
            readonly property real share: ((root.scoresBeside ? root.height : root.width) - 2 * root.pad) / root.scoreCount

            x: Math.round(root.scoresBeside ? root.width - root.scoresSize : root.pad + index * share + (share - width) / 2)
            y: Math.round(root.scoresBeside ? root.pad + index * share + (share - height) / 2 : root.featured ? root.scoresTop : root.pad / 2)
            width: root.scoresBeside ? root.scoresSize - root.pad : Math.min(share, (root.featured ? 2.2 : 3.2) * height)
            height: root.scoresBeside ? Math.min(share, Theme.buttonHeight) : root.scoresSize
            player: root.players[seat] ?? null
            figure: root.figures[seat] ?? 0
            leads: figure > 0 && figure === Math.max(...root.figures)
            centred: !root.scoresBeside
            named: root.scoresBeside && height >= Theme.buttonHeight && width >= 2.2 * height && !Theme.compact && !Theme.enlarged
            // The match is destroyed a moment before this is.
            hasWon: match?.phase === GameModel.Over && match.winner === player
        }
    }

    Repeater {
        model: root.facesOff ? 1 : 0

        HeadToHead {
            x: root.pad
            y: root.scoresTop
            width: root.width - 2 * x
            height: root.scoresSize
            game: match
            figures: root.figures
            seats: root.seats
            title: root?.party.tables > 1 ? tag.text : ""
        }
    }

    Caption {
        id: tag

        x: Math.round((root.width - width) / 2)
        y: Theme.compact ? Theme.unit : Theme.gap
        visible: root.featured && root.party.tables > 1 && !root.facesOff
        horizontalAlignment: Text.AlignHCenter
        color: Theme.gold
        font.pixelSize: Theme.compact ? Theme.captionSize : Theme.bodySize
        font.weight: Font.ExtraBold
        text: root.party.playOff && root.table === 0 ? qsTr("Play-off") : qsTr("Closest match")
    }

    Later {
        anchors.fill: view
        visible: root.featured && root.isOver && !(view.item as MatchView)?.busy && root.party.stage === PartyModel.Round
        wanted: visible

        Item {
            Title {
                readonly property string said: visible && match && match.outcome !== GameModel.Undecided ? root.result() : ""

                anchors.centerIn: parent
                width: parent.width - 2 * Theme.margin
                horizontalAlignment: Text.AlignHCenter
                color: Theme.powerCore
                text: said
                onSaidChanged: App.announce(said)

                TextPlate {
                    color: Theme.medals[0]
                }

                FlatText {}
            }
        }
    }

    Disc {
        centre: Qt.point(view.x + view.width / 2, view.y + view.height / 2)
        diameter: 1.6 * Theme.countdownSize
        visible: root.featured && match.countdown > 0
        color: Theme.accent

        Title {
            anchors.centerIn: parent
            color: Theme.accentText
            font.pixelSize: Theme.countdownSize
            text: match.countdown
        }
    }
}
