pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"

// The two champions as the match ended, and what each side did, for the result.
Item {
    id: root

    required property GameModel game

    PyramidModel {
        id: duel

        game: root.game
    }

    Item {
        id: card

        readonly property real line: Math.floor(Math.min(4.5 * Theme.unit + Theme.captionGain, 0.14 * root.height))
        readonly property real portrait: Math.max(1, Math.floor(Math.min(0.28 * width, root.height - 4 * line - 3 * Theme.gap)))

        y: Math.round((root.height - height) / 2)
        width: root.width
        height: portrait + 4 * line + 3 * Theme.gap

        Caption {
            anchors.horizontalCenter: parent.horizontalCenter
            y: Theme.gap + (card.portrait - height) / 2
            width: 0.3 * card.width
            horizontalAlignment: Text.AlignHCenter
            wrapMode: Text.NoWrap
            text: qsTr("Turn %1").arg(Math.max(duel.nearSide.turns, duel.farSide.turns))
        }

        Repeater {
            model: [qsTr("Health"), qsTr("Minions played"), qsTr("Minions slain")]

            Caption {
                required property int index
                required property string modelData

                anchors.horizontalCenter: card.horizontalCenter
                y: 1.5 * Theme.gap + card.portrait + (index + 1.5) * card.line - height / 2
                width: 0.48 * card.width
                horizontalAlignment: Text.AlignHCenter
                font.pixelSize: Math.max(Theme.boardCaptionSize, Math.min(Theme.captionSize, 0.75 * card.line, card.width / 16))
                wrapMode: Text.NoWrap
                text: modelData
            }
        }

        Repeater {
            model: 2

            Column {
                id: column

                required property int index
                readonly property PyramidSide side: index === 0 ? duel.nearSide : duel.farSide
                readonly property PlayerModel player: root.game.players[side.seat] ?? null

                x: index === 0 ? Theme.unit : card.width - width - Theme.unit
                y: 1.5 * Theme.gap
                width: Math.round(0.36 * card.width)

                Picture {
                    x: Math.round((column.width - width) / 2)
                    width: card.portrait
                    height: width
                    name: column.side.champion.name
                    radius: Math.round(Math.min(0.2 * width, Theme.gap))
                    rim: column.player === root.game.winner ? Theme.pieces[3] : Theme.line
                }

                Repeater {
                    model: [Words.nameOf(column.player, root.game), column.side.health, column.side.played, column.side.slain]

                    Label {
                        required property int index
                        required property var modelData

                        width: column.width
                        height: card.line
                        horizontalAlignment: Text.AlignHCenter
                        verticalAlignment: Text.AlignVCenter
                        font.pixelSize: index === 0 ? Theme.captionSize : Math.max(1, Math.min(Theme.headingSize, 0.75 * card.line))
                        font.weight: Font.Bold
                        wrapMode: Text.NoWrap
                        text: modelData
                    }
                }
            }
        }
    }
}
