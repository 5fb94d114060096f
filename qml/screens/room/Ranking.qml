pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"

// Everyone's place after a match with a crowd. It opens at the player's own.
Modal {
    id: root

    required property GameModel game
    readonly property var ranked: open ? Words.ranked(game) : []

    function scrollBy(rows: int): void {
        list.contentY = list.originY + Math.max(0, Math.min(list.contentHeight - list.height, list.contentY - list.originY + rows * Theme.target));
    }

    onRankedChanged: centring.restart()

    Keys.onDownPressed: scrollBy(1)
    Keys.onUpPressed: scrollBy(-1)

    // The list has to be laid out first.
    Timer {
        id: centring

        interval: 0
        onTriggered: list.positionViewAtIndex(Math.max(0, root.ranked.indexOf(root.game.me)), ListView.Center)
    }

    Sheet {
        id: sheet

        anchors.fill: parent
        open: true
        focus: true
        title: qsTr("Ranking")

        Card {
            width: sheet.fullWidth
            height: list.height + 2 * list.y
            radius: Theme.radius

            ListView {
                id: list

                x: Theme.unit
                y: Theme.unit
                width: parent.width - 2 * x - Theme.tight
                height: Math.min(root.ranked.length * Theme.target, Theme.pageHeight, root.height - Theme.titleSize - 3 * Theme.buttonHeight)
                clip: true
                boundsBehavior: Flickable.StopAtBounds
                model: root.ranked.length

                delegate: Box {
                    id: row

                    required property int index
                    readonly property PlayerModel player: root.ranked[index] ?? null

                    width: list.width
                    height: Theme.target
                    radius: Theme.gap
                    color: player === root.game.me ? Theme.well : Theme.none

                    Accessible.role: Accessible.ListItem
                    Accessible.name: `${place.text}. ${name.text}, ${score.text}`

                    Label {
                        id: place

                        width: 4 * Theme.unit * Theme.growth
                        anchors.verticalCenter: parent.verticalCenter
                        horizontalAlignment: Text.AlignRight
                        color: Theme.quietText
                        text: Words.placeOf(row.player, root.game)

                        Accessible.ignored: true
                    }

                    Character {
                        x: place.width + Theme.tight
                        anchors.verticalCenter: parent.verticalCenter
                        size: 4.5 * Theme.unit
                        character: row.player?.character ?? 0
                    }

                    Label {
                        id: name

                        x: place.width + 5.5 * Theme.unit
                        width: score.x - x - Theme.unit
                        anchors.verticalCenter: parent.verticalCenter
                        font.weight: row.player === root.game.me ? Font.Bold : Font.Normal
                        wrapMode: Text.NoWrap
                        text: Words.nameOf(row.player, root.game)

                        Accessible.ignored: true
                    }

                    Label {
                        id: score

                        x: row.width - width - Theme.gap
                        anchors.verticalCenter: parent.verticalCenter
                        font.weight: Font.DemiBold
                        text: row.player?.score ?? ""

                        Accessible.ignored: true
                    }
                }
            }

            ScrollMark {
                x: parent.width - Theme.unit
                view: list
            }
        }

        Button {
            width: sheet.fullWidth
            focus: true
            main: true
            text: qsTr("OK")
            onClicked: root.close()
        }
    }
}
