pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"

// The final scores, over the race that led to them.
Card {
    id: root

    required property GameModel game
    readonly property real pad: Math.round(Theme.margin)
    readonly property real scoresHeight: scores.height

    Item {
        id: scores

        x: root.pad
        y: root.pad
        width: root.width - 2 * root.pad
        height: Theme.captionSize + Theme.titleSize + Theme.unit

        Repeater {
            model: root.game.players

            Column {
                id: score

                required property PlayerModel modelData
                readonly property int count: root.game.playerCount
                readonly property int alignment: count > 2 ? Text.AlignHCenter : modelData.tint === 0 ? Text.AlignLeft : Text.AlignRight

                x: modelData.tint * width
                width: scores.width / count

                Caption {
                    width: score.width
                    horizontalAlignment: score.alignment
                    wrapMode: Text.NoWrap
                    text: Words.nameOf(score.modelData, root.game)
                }

                Title {
                    width: score.width
                    horizontalAlignment: score.alignment
                    color: Theme.seatColour(score.modelData.tint)
                    text: (score.count === 1 && root.game.outcome === GameModel.Finished && App.best.resultOf(root.game)) || score.modelData.score
                }
            }
        }
    }

    RaceChart {
        anchors.top: scores.bottom
        anchors.left: scores.left
        anchors.right: scores.right
        anchors.bottom: parent.bottom
        anchors.topMargin: Math.round(Theme.gap)
        anchors.bottomMargin: Theme.gap
        game: root.game
    }
}
