pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"

// The final scores, over the race that led to them. Of a crowd it shows the leaders and the player.
Card {
    id: root

    required property GameModel game
    readonly property real pad: Math.round(Theme.margin)
    readonly property real scoresHeight: scores.height
    readonly property bool isCrowd: game.playerCount > Words.crowd
    readonly property var shown: isCrowd ? leaders() : Array.from(game.players).sort((one, other) => one.tint - other.tint)

    function leaders(): var {
        const first = Words.ranked(root.game).slice(0, Words.crowd);
        return root.game.me && !first.includes(root.game.me) ? first.slice(0, -1).concat(root.game.me) : first;
    }

    Pressable {
        anchors.fill: scores
        anchors.margins: -Theme.unit
        visible: root.isCrowd
        radius: Theme.radius
        scale: 1
        text: qsTr("Ranking")
        onClicked: ranking.show()

        face: Item {
            Icon {
                anchors.right: parent.right
                anchors.verticalCenter: parent.verticalCenter
                size: Theme.smallIconSize
                path: Icons.next
                color: Theme.quietText
            }
        }
    }

    Ranking {
        id: ranking

        game: root.game
    }

    Item {
        id: scores

        x: root.pad
        y: root.pad
        width: root.width - 2 * root.pad
        height: Theme.captionSize + Theme.figureSize + Theme.unit * Theme.growth

        Repeater {
            model: root.shown

            Column {
                id: score

                required property PlayerModel modelData
                required property int index
                readonly property int count: root.shown.length
                readonly property int alignment: count > 2 ? Text.AlignHCenter : modelData.tint === 0 ? Text.AlignLeft : Text.AlignRight

                x: index * width
                width: (scores.width - (root.isCrowd ? Theme.unit : 0)) / count

                Caption {
                    width: score.width
                    leftPadding: Theme.enlarged && score.count > 2 ? Theme.tight : 0
                    rightPadding: leftPadding
                    horizontalAlignment: score.alignment
                    wrapMode: Text.NoWrap
                    text: (root.isCrowd ? `${Words.placeOf(score.modelData, root.game)}. ` : "") + Words.nameOf(score.modelData, root.game)
                }

                Title {
                    width: score.width
                    horizontalAlignment: score.alignment
                    font.pixelSize: Theme.figureSize
                    fontSizeMode: Text.HorizontalFit
                    minimumPixelSize: Theme.boardCaptionSize
                    wrapMode: Text.NoWrap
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
        players: root.shown
    }
}
