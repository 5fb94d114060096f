pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"

// The players as the match has left them, with their names and scores. More than two stand on
// steps, and of a crowd it shows the leaders and the player.
Item {
    id: root

    required property GameModel game
    required property bool showsScores
    readonly property bool isCrowd: game.playerCount > Words.crowd
    readonly property bool isPair: game.playerCount <= 2
    readonly property var shown: arranged()
    // There is room for a winner who is far wider than their step.
    readonly property bool isGrand: width > Theme.columnWidth && !Theme.enlarged && game.winner !== null
    // The winner of four is in the very middle, and the fourth has what is left at the side.
    readonly property bool isCentred: isGrand && shown.length === 4
    readonly property real slot: Math.floor(Math.min(width / (isCentred ? 4.6 : Math.max(1, shown.length)), 1.5 * Theme.narrowPanelWidth * Theme.growth))
    readonly property int scoreSize: isPair && Theme.canvas.height >= 700 * Theme.zoom && !Theme.enlarged ? 1.5 * Theme.figureSize : Theme.figureSize
    readonly property real lowestStep: Math.ceil(1.25 * (Theme.captionSize + (showsScores ? scoreSize : Theme.gap)) + Theme.unit)
    readonly property real leastHeight: lowestStep + Theme.avatarSize
    // By how much the winner's step is higher than the last.
    readonly property real rise: isPair ? 0 : Math.max(0, Math.round(height - lowestStep - Math.min((isGrand ? 1.6 : 1.3) * slot, 0.72 * (height - lowestStep))))

    // Two stand as they played, and more stand around the winner.
    function arranged(): var {
        if (root.isPair)
            return Array.from(root.game.players).sort((one, other) => one.tint - other.tint);
        const first = Words.ranked(root.game).slice(0, Words.crowd);
        const best = root.game.me && !first.includes(root.game.me) ? first.slice(0, -1).concat(root.game.me) : first;
        return [best[1], best[0], ...best.slice(2)];
    }

    Spotlight {
        anchors.fill: parent
        visible: root.isPair
        game: root.game
        players: root.isPair ? root.shown : []
        showsScores: root.showsScores
        foot: root.lowestStep
        scoreSize: root.scoreSize
    }

    Repeater {
        model: root.isPair ? [] : root.shown

        Item {
            id: stand

            required property PlayerModel modelData
            required property int index
            readonly property int place: face.place
            readonly property bool hasMedal: root.game.winner !== null && place <= 3
            readonly property color ink: hasMedal ? Theme.powerCore : Theme.text

            x: Math.round((root.width - (root.isCentred ? 3 : root.shown.length) * root.slot) / 2 + index * root.slot)
            z: face.hasWon ? -1 : 0
            width: Math.min(root.slot, root.width - x)
            height: root.height

            Celebrant {
                id: face

                x: Math.round((stand.width - width) / 2)
                y: Math.round(step.y - 0.96 * height)
                size: Math.min((hasWon ? root.isGrand ? 1.6 : 1.3 : 0.95) * stand.width, (hasWon || !root.game.winner ? 1 : 0.8) * (root.height - root.lowestStep - root.rise))
                game: root.game
                player: stand.modelData
            }

            Box {
                id: step

                x: Theme.tight / 2
                y: stand.height - height
                width: stand.width - 2 * x
                height: root.lowestStep + (stand.hasMedal ? Math.round(root.rise * (4 - stand.place) / 3) : 0)
                radius: 0.4 * Theme.radius
                color: stand.hasMedal ? Theme.medals[stand.place - 1] : Theme.surface
                border.color: stand.modelData.mine ? Theme.text : Theme.line
                border.width: stand.hasMedal ? 0 : Theme.hairline

                Box {
                    x: -Theme.tight / 2
                    width: stand.width
                    height: Theme.unit
                    visible: stand.hasMedal && medal.visible
                    radius: height / 2
                    color: Qt.tint(step.color, Theme.shade)
                }

                Disc {
                    id: medal

                    centre: Qt.point(step.width / 2, Theme.gap + radius)
                    diameter: Math.round(Math.max(Theme.iconSize, Math.min(Theme.largeAvatarSize, 0.6 * step.width, root.rise / 3 - Theme.gap)))
                    visible: step.height - root.lowestStep >= diameter + Theme.unit
                    color: Theme.powerCore

                    Title {
                        anchors.centerIn: parent
                        color: step.color
                        font.pixelSize: 0.6 * medal.diameter
                        text: stand.place

                        Accessible.ignored: true
                    }
                }

                FinalScore {
                    y: Math.round((medal.visible ? medal.y + medal.height : 0) + (root.lowestStep - height) / 2)
                    width: step.width
                    game: root.game
                    player: stand.modelData
                    showsScore: root.showsScores
                    ink: stand.ink
                    rank: root.isCrowd && (stand.modelData.mine || !medal.visible) ? `${stand.place}. ` : ""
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
