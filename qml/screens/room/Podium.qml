pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"

// The players as the match has left them, each on a step with their name and score. Of a crowd it
// shows the leaders and the player.
Item {
    id: root

    required property GameModel game
    required property bool showsScores
    readonly property bool isCrowd: game.playerCount > Words.crowd
    readonly property var shown: arranged()
    readonly property real slot: Math.floor(Math.min(width / Math.max(1, shown.length), 1.5 * Theme.narrowPanelWidth * Theme.growth))
    readonly property real lowestStep: Math.ceil(1.25 * (Theme.captionSize + (showsScores ? Theme.figureSize : Theme.unit)) + Theme.unit)
    readonly property real leastHeight: lowestStep + Theme.avatarSize
    // By how much the winner's step is higher than the last.
    readonly property real rise: Math.max(0, Math.round(0.2 * (height - leastHeight)))

    // Two stand as they played, and more stand around the winner.
    function arranged(): var {
        if (root.game.playerCount <= 2)
            return Array.from(root.game.players).sort((one, other) => one.tint - other.tint);
        const first = Words.ranked(root.game).slice(0, Words.crowd);
        const best = root.game.me && !first.includes(root.game.me) ? first.slice(0, -1).concat(root.game.me) : first;
        return [best[1], best[0], ...best.slice(2)];
    }

    Repeater {
        model: root.shown

        Item {
            id: stand

            required property PlayerModel modelData
            required property int index
            readonly property bool hasWon: modelData === root.game.winner
            readonly property int place: Words.placeOf(modelData, root.game)
            readonly property color ink: hasWon ? Theme.accentText : Theme.text

            x: Math.round((root.width - root.shown.length * root.slot) / 2 + index * root.slot)
            z: hasWon ? -1 : 0
            width: root.slot
            height: root.height

            Drawing {
                x: Math.round(face.x + (face.width - width) / 2)
                y: Math.round(face.y + Cast.bodyMiddle * face.height - height / 2)
                visible: stand.hasWon
                size: visible ? 2.4 * face.size : 0
                layers: ["pictures/rays.svg"]
                ink: Theme.dark ? Theme.accent : Theme.powerMark
            }

            Character {
                id: face

                x: Math.round((stand.width - width) / 2)
                y: Math.round(step.y - 0.96 * height)
                size: Math.min((stand.hasWon ? 1.3 : 1) * stand.width, (stand.hasWon || !root.game.winner ? 1 : 0.72) * (root.height - root.lowestStep - root.rise))
                character: stand.modelData.character
                crowned: stand.hasWon
                mood: stand.hasWon ? "cheer" : !root.game.winner && root.game.outcome !== GameModel.Loss ? "calm" : stand.place === root.game.playerCount ? "dizzy" : stand.place <= 3 ? "calm" : "fret"
                alive: true

                Timer {
                    interval: Theme.glance
                    running: stand.hasWon && Theme.lively
                    repeat: true
                    triggeredOnStart: true
                    onTriggered: face.react("cheer")
                }
            }

            Rectangle {
                id: step

                x: Theme.tight / 2
                y: stand.height - height
                width: stand.width - 2 * x
                height: root.lowestStep + (root.game.winner && root.shown.length > 1 ? Math.round(root.rise * Math.max(0, 1 - (stand.place - 1) / Math.min(3, root.shown.length - 1))) : 0)
                radius: 0.6 * Theme.radius
                color: stand.hasWon ? Theme.accent : Theme.surface
                border.color: stand.hasWon ? Qt.tint(color, Theme.shade) : stand.modelData.mine ? Theme.text : Theme.line
                border.width: Theme.hairline

                Column {
                    anchors.centerIn: parent
                    width: step.width - Theme.unit

                    Caption {
                        width: parent.width
                        horizontalAlignment: Text.AlignHCenter
                        color: stand.ink
                        font.weight: Font.DemiBold
                        wrapMode: Text.NoWrap
                        text: (root.isCrowd ? `${stand.place}. ` : "") + Words.nameOf(stand.modelData, root.game)
                    }

                    Title {
                        width: parent.width
                        visible: root.showsScores
                        horizontalAlignment: Text.AlignHCenter
                        color: stand.ink
                        font.pixelSize: Theme.figureSize
                        fontSizeMode: Text.HorizontalFit
                        minimumPixelSize: Theme.boardCaptionSize
                        wrapMode: Text.NoWrap
                        text: (root.shown.length === 1 && root.game.outcome === GameModel.Finished && App.best.resultOf(root.game)) || stand.modelData.score
                    }
                }
            }
        }
    }

    Pressable {
        anchors.fill: parent
        visible: root.isCrowd
        radius: Theme.radius
        scale: 1
        text: qsTr("Ranking")
        onClicked: ranking.show()

        face: Item {
            Disc {
                centre: Qt.point(parent.width - radius, radius)
                diameter: 4 * Theme.unit
                color: Theme.panel

                Icon {
                    anchors.centerIn: parent
                    size: Theme.smallIconSize
                    path: Icons.menu
                }
            }
        }
    }

    Ranking {
        id: ranking

        game: root.game
    }
}
