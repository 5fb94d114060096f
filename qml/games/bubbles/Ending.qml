pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"

// The end of a level played alone: stars, score and best, and where to go next.
FocusScope {
    id: root

    required property GameModel game
    required property Navigator navigator
    readonly property bool wide: width > 1.2 * height
    readonly property bool isWon: game.outcome === GameModel.Finished
    readonly property int earned: isWon ? match.seats[0]?.stars ?? 0 : 0
    // The last of the game's own pages that is open, such as "Solo", or nothing.
    readonly property string origin: Array.from(navigator.route).filter(name => name.startsWith("Page/")).pop()?.split("/")[2] ?? ""
    readonly property bool isTest: origin === "Workshop"
    readonly property int row: levels.revision >= 0 && !isTest ? levels.indexOf(levels.nameIn(match.level)) : -1
    readonly property var following: levels.revision >= 0 ? levels.get(row + 1) : ({})
    readonly property bool hasNext: isWon && row >= 0 && row + 1 < levels.count
    readonly property var record: App.best.revision >= 0 ? App.best.recordOf("bubbles", played.category) : ({})
    readonly property bool isBest: isWon && App.best.beaten
    readonly property real space: Theme.compact ? Theme.gap : 3 * Theme.unit
    property int lit: Theme.still ? earned : 0

    focus: true
    Component.onCompleted: App.announce(`${heading.text} ${game.endReason} ${Words.spokenScores(game)}`)

    BubblesModel {
        id: match

        game: root.game
    }

    BubblesLevel {
        id: played

        value: match.level
    }

    ShelfModel {
        id: levels

        archive: root.navigator.archive
        gameId: "bubbles"
    }

    SoloStart {
        id: solo
    }

    Timer {
        interval: Theme.beat
        running: root.lit < root.earned
        repeat: true
        onTriggered: App.play(`link-${3 * ++root.lit + 1}`)
    }

    ScrollArea {
        anchors.fill: parent
        wantedHeight: page.height > height ? page.height + 2 * Theme.margin : 0

        Grid {
            id: page

            readonly property real column: Math.floor(Math.min((Theme.columnWidth - Theme.target) * Theme.growth, (root.width - 2 * Theme.margin - (columns - 1) * columnSpacing) / columns))

            anchors.centerIn: parent
            columns: root.wide ? 2 : 1
            columnSpacing: 2 * Theme.margin
            rowSpacing: root.space
            verticalItemAlignment: Grid.AlignVCenter

            Column {
                width: page.column
                spacing: root.space

                Column {
                    width: parent.width
                    spacing: Theme.tight

                    Title {
                        id: heading

                        width: parent.width
                        horizontalAlignment: Text.AlignHCenter
                        font.pixelSize: Theme.compact ? Theme.titleSize : Theme.heroSize
                        text: root.isWon ? qsTr("Cleared!") : qsTr("Not this time")
                    }

                    Label {
                        width: parent.width
                        horizontalAlignment: Text.AlignHCenter
                        color: Theme.quietText
                        text: root.isWon ? match.name : root.game.endReason
                    }
                }

                Character {
                    anchors.horizontalCenter: parent.horizontalCenter
                    visible: !Theme.compact
                    size: Theme.exampleSize
                    character: root.game.me?.character ?? 0
                    mood: root.isWon ? "cheer" : "dizzy"
                    crowned: root.earned === 3
                }

                Card {
                    width: parent.width
                    height: figures.height + 2 * root.space

                    Column {
                        id: figures

                        y: root.space
                        width: parent.width
                        spacing: Theme.compact ? Theme.tight : Theme.gap

                        Stars {
                            anchors.horizontalCenter: parent.horizontalCenter
                            size: Theme.compact ? Theme.avatarSize : Theme.largeAvatarSize
                            count: root.lit
                        }

                        Figure {
                            anchors.horizontalCenter: parent.horizontalCenter
                            size: Theme.heroSize
                            text: String(root.game.players[0]?.score ?? 0)
                        }

                        Label {
                            x: Theme.gap
                            width: parent.width - 2 * x
                            visible: text !== ""
                            horizontalAlignment: Text.AlignHCenter
                            color: App.best.problem ? Theme.bad : Theme.gold
                            font.weight: Font.DemiBold
                            text: App.best.problem || (root.isBest ? qsTr("New best!") : root.record.best ? qsTr("Your best is %1").arg(root.record.best) : "")
                        }

                        Statistics {
                            x: Theme.unit
                            width: parent.width - 2 * x
                            game: root.game
                        }
                    }
                }
            }

            Column {
                width: page.column
                spacing: Theme.unit

                Button {
                    width: parent.width
                    visible: root.hasNext
                    focus: root.hasNext
                    main: true
                    text: qsTr("Next level")
                    onClicked: solo.start(root.game, root.following.value)
                }

                Button {
                    width: parent.width
                    focus: !root.isWon
                    main: !root.isWon
                    glyph: Icons.again
                    text: root.isWon ? qsTr("Play again") : qsTr("Try again")
                    onClicked: root.game.playAgain()
                }

                Button {
                    width: parent.width
                    focus: main
                    main: root.isWon && !root.hasNext
                    text: root.isTest ? qsTr("Back to the designer") : root.origin ? qsTr("All levels") : qsTr("Home")
                    onClicked: root.navigator.leaveRoom()
                }
            }
        }
    }

    Slot {
        anchors.fill: parent
        component: root.isWon ? shower : null
    }

    Component {
        id: shower

        Confetti {
            clearings: [Qt.rect(page.x + Theme.margin, page.y, page.width - 2 * Theme.margin, page.height)]
        }
    }
}
