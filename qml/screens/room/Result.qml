pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"
import "../../games"

// Game over.
FocusScope {
    id: root

    required property GameModel game
    required property Archive archive
    required property string exitText
    // Stays true once the match is kept, so that the buttons do not move.
    property bool hasAsked: false
    readonly property GameEntry entry: Catalog.find(game.gameId)
    readonly property bool wide: width > 1.2 * height
    readonly property LobbyModel lobby: game.lobby
    readonly property bool together: !game.local && game.problem === ""
    readonly property bool canPlayAgain: game.problem === "" && (lobby.spectator ? lobby.canSit : !game.ready || isDeserted)
    // Nobody new can come to a match that a server's queue made.
    readonly property bool isFromQueue: together && game.server !== "" && lobby.name === ""
    readonly property bool isDeserted: isFromQueue && game.vacancies > 0
    readonly property real space: Theme.compact ? Theme.gap : 3 * Theme.unit

    signal departed
    signal watched

    function status(): string {
        if (root.game.problem !== "")
            return root.game.problem;
        if (root.lobby.absentee !== "")
            return root.lobby.absence;
        if (root.lobby.spectator)
            return qsTr("Stay to watch the next match.");
        if (root.lobby.benched)
            return qsTr("The winner stays, and you sit out the next match.");
        if (root.game.vacancies > 0)
            return root.game.ready && !root.isDeserted ? qsTr("Waiting for someone to join…") : qsTr("Your opponent has left the room.");
        if (root.game.ready)
            return root.game.awaited.length > 0 ? qsTr("Waiting for %1…").arg(Words.some(root.game.awaited)) : "";
        if (root.game.eager.length > 0)
            return qsTr("Ready for another: %1").arg(Words.some(root.game.eager));
        // Or a guest who would like a different game goes Home to find it.
        return root.together && !root.lobby.leads && !root.isFromQueue ? qsTr("Stay, and %1 can choose another game.").arg(root.lobby.host) : "";
    }

    function queueAgain(): void {
        root.game.servers.choose(root.game.serverInvite);
        queue.start(root.game);
    }

    Component.onCompleted: hasAsked = archive.asking

    MatchSetup {
        id: queue

        gameId: root.game.gameId
        kind: "queue"
    }

    // A finger or a key that is still busy with the match must not choose what comes next.
    Timer {
        id: settling

        interval: 0.7 * Theme.glance
        running: root.game === App.game
    }

    ScrollArea {
        id: area

        anchors.fill: parent
        wantedHeight: page.leastHeight + 2 * Theme.margin

        Item {
            id: page

            // A large window gives the podium a column of its own, under the verdict.
            readonly property bool grand: root.wide && !Theme.compact && !Theme.enlarged
            // A wider one has it in the middle, between the card and the buttons.
            readonly property bool centred: grand && root.width >= 2.55 * Theme.columnWidth
            readonly property bool hasSummary: root.entry.has("Summary")
            readonly property real column: grand ? Math.round((centred ? 0.68 : 0.82) * Theme.columnWidth) : root.wide ? Math.round(width / 2 - root.space) : width
            // The podium and the card share this.
            readonly property real stageTop: root.wide ? 0 : Math.round(verdict.height + Theme.unit)
            readonly property real stageHeight: (root.wide && !grand ? height : actions.y) - stageTop
            readonly property real leastCard: Theme.exampleSize * (hasSummary ? Theme.growth : 1) + statistics.height + 2 * Theme.gap
            readonly property real leastStage: leastCard + (hasSummary ? 0 : podium.leastHeight + Theme.unit)
            readonly property real leastHeight: !Theme.enlarged ? 0 : Math.ceil(root.wide ? Math.max(verdict.height + actions.height, leastStage) : stageTop + leastStage + actions.height)

            anchors.centerIn: parent
            // In whole pixels, or the chart's fine lines break up where the software renderer repaints.
            width: Math.round(Math.min(root.width - 2 * Theme.margin, (grand ? 3 : root.wide ? 2 : 1.1) * Theme.columnWidth * Theme.growth))
            height: Math.max(leastHeight, Math.round(Math.min(root.height - 2 * Theme.margin, (grand ? 1.7 : root.wide ? 1.35 : 2) * Theme.columnWidth)))

            Podium {
                id: podium

                x: page.centred ? page.column + root.space : page.grand ? 0 : page.width - width
                y: page.grand ? verdict.height + root.space : page.stageTop
                width: page.grand ? page.width - (page.centred ? 2 : 1) * (page.column + root.space) : page.column
                height: page.grand ? page.height - y : Math.round(Math.max(leastHeight, (page.hasSummary ? 0.45 : 0.62) * page.stageHeight - (Theme.enlarged ? statistics.height : 0)))
                // A game's own summary needs the room more.
                visible: page.grand || !page.hasSummary || page.stageHeight > 3 * Theme.exampleSize && !Theme.enlarged
                game: root.game
                showsScores: root.entry.hasScores
            }

            Verdict {
                id: verdict

                y: root.wide && !page.grand ? Math.max(0, (actions.y - height) / 4) : 0
                width: page.centred ? page.width : page.grand ? podium.width : page.column
                game: root.game
            }

            Panel {
                id: card

                readonly property real foot: page.centred ? page.height : page.stageTop + page.stageHeight

                x: page.centred ? 0 : page.width - width
                y: page.grand ? Math.max(0, foot - Math.round(2.4 * Theme.exampleSize)) : !podium.visible ? page.stageTop : podium.y + podium.height + Theme.tight
                width: page.column
                height: foot - y
                radius: Theme.radius

                Story {
                    id: story

                    x: Theme.gap
                    y: Theme.compact ? Theme.tight : Theme.gap
                    width: card.width - 2 * x
                    visible: text !== "" && !page.hasSummary
                    font.pixelSize: Theme.compact ? Theme.captionSize : Theme.bodySize
                    game: root.game
                }

                RaceChart {
                    x: Theme.margin
                    y: Math.round(story.y + (story.visible ? story.height + Theme.unit : 0))
                    width: card.width - 2 * x
                    height: Math.round(statistics.y - y - Theme.unit)
                    visible: !page.hasSummary && height > 0.7 * Theme.target
                    game: root.game
                    players: podium.shown
                }

                Part {
                    anchors.fill: parent
                    anchors.bottomMargin: statistics.height
                    file: root.entry.extra("Summary")
                    given: ({
                            game: root.game
                        })
                }

                Part {
                    id: statistics

                    y: card.height - height - story.y
                    width: card.width
                    file: root.entry.extra("Statistics")
                    given: ({
                            game: root.game
                        })
                }
            }

            Column {
                id: actions

                x: page.grand ? page.width - width : 0
                y: page.height - height
                width: page.column
                enabled: !settling.running
                spacing: Theme.unit

                Caption {
                    width: parent.width
                    height: Math.max(implicitHeight, root.game.local ? 0 : Theme.iconSize + Theme.unit)
                    topPadding: text ? Theme.unit : 0
                    bottomPadding: text ? Theme.tight / 2 : 0
                    horizontalAlignment: Text.AlignHCenter
                    fontSizeMode: Text.FixedSize
                    verticalAlignment: Text.AlignBottom
                    color: Theme.gold
                    text: root.status()
                    onTextChanged: text => App.announce(text)

                    TextPlate {}
                }

                Button {
                    width: parent.width
                    slim: true
                    visible: root.hasAsked
                    quiet: !root.archive.asking
                    glyph: root.archive.asking ? Icons.history : Icons.tick
                    text: root.archive.asking ? qsTr("Keep this match") : qsTr("Kept in your history")
                    onClicked: root.archive.keep()
                }

                Button {
                    width: parent.width
                    visible: root.game.problem === "" && (!root.lobby.spectator || root.lobby.canSit)
                    enabled: root.canPlayAgain
                    focus: visible && enabled
                    main: root.canPlayAgain
                    glyph: root.isDeserted ? Icons.bolt : root.game.ready ? Icons.tick : ""
                    text: root.isDeserted ? qsTr("Find an opponent") : root.game.ready ? qsTr("Ready") : root.lobby.spectator ? qsTr("Take a seat") : root.game.me ? qsTr("Play again") : qsTr("Play")
                    onClicked: root.isDeserted ? root.queueAgain() : root.lobby.spectator ? root.lobby.sit() : root.game.playAgain()
                }

                Flow {
                    width: parent.width
                    spacing: Theme.unit

                    Button {
                        id: gather

                        width: Theme.cramped || page.centred ? actions.width : Math.round(0.58 * actions.width)
                        visible: root.together && root.lobby.leads && !root.isFromQueue
                        text: qsTr("Back to lobby")
                        onClicked: root.lobby.gather()
                    }

                    // Not among others, whose next match could begin behind it.
                    Button {
                        id: watch

                        width: gather.width
                        visible: root.game.local && root.archive.lastMatch !== ""
                        text: qsTr("Watch replay")
                        onClicked: root.watched()
                    }

                    Button {
                        width: actions.width - (gather.width < actions.width && (gather.visible || watch.visible) ? gather.width + Theme.unit : 0)
                        focus: !root.canPlayAgain
                        main: root.game.problem !== ""
                        text: root.exitText
                        onClicked: root.departed()
                    }
                }

                ReactionBar {
                    width: parent.width
                    visible: root.together
                    lobby: root.lobby
                }
            }

            MouseArea {
                anchors.fill: actions
                visible: settling.running
                onPressed: settling.restart()
            }

            Toasts {
                anchors.fill: card
                anchors.margins: Theme.unit
                lobby: root.lobby
            }
        }
    }

    Slot {
        y: -area.contentY
        z: -1
        width: root.width
        height: area.contentHeight
        component: root.game.winner && (root.game.outcome !== GameModel.Loss || root.game.playerCount > 2) ? shower : null
    }

    Component {
        id: shower

        Confetti {
            clearings: [
                Qt.rect(page.x + (verdict.width - verdict.wordsWidth) / 2, page.y + verdict.y, verdict.wordsWidth, verdict.height),
                Qt.rect(page.x + podium.x, page.y + podium.y + podium.height - podium.lowestStep - podium.rise, podium.width, podium.lowestStep + podium.rise),
                Qt.rect(page.x + card.x, page.y + card.y, card.width, card.height),
                Qt.rect(page.x + actions.x, page.y + actions.y, actions.width, actions.height)
            ]
        }
    }
}
