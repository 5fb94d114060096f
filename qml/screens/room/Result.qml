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

    ScrollArea {
        id: area

        anchors.fill: parent
        wantedHeight: page.leastHeight + 2 * Theme.margin

        Item {
            id: page

            readonly property real column: root.wide ? Math.round(width / 2 - root.space) : width
            readonly property real leastCard: card.scoresHeight + 2 * card.pad + Theme.exampleSize * (root.entry.has("Summary") ? Theme.growth : 1) + statistics.height + root.space
            readonly property real leastHeight: !Theme.enlarged ? 0 : Math.ceil(root.wide ? Math.max(verdict.height + actions.height, leastCard) : verdict.height + root.space + leastCard + actions.height)

            anchors.centerIn: parent
            // In whole pixels, or the chart's fine lines break up where the software renderer repaints.
            width: Math.round(Math.min(root.width - 2 * Theme.margin, (root.wide ? 2 : 1) * Theme.columnWidth * Theme.growth))
            height: Math.max(leastHeight, Math.round(Math.min(root.height - 2 * Theme.margin, (root.wide ? 0.95 : root.game.local ? 1.7 : 1.85) * Theme.columnWidth)))

            Verdict {
                id: verdict

                y: root.wide ? (actions.y - height) / 2 : 0
                width: page.column
                game: root.game
            }

            ScoreCard {
                id: card

                x: page.width - width
                y: root.wide ? 0 : Math.round(verdict.height + root.space)
                width: page.column
                height: Math.round(statistics.y - y - (root.wide && root.entry.has("Summary") ? 0 : root.space))
                visible: !root.entry.has("Summary")
                game: root.game
            }

            Part {
                anchors.fill: card
                file: root.entry.extra("Summary")
                given: ({
                        game: root.game
                    })
            }

            Part {
                id: statistics

                x: page.width - width
                y: (root.wide ? page.height : actions.y - Theme.tight) - height
                width: page.column
                file: root.entry.extra("Statistics")
                given: ({
                        game: root.game
                    })
            }

            Column {
                id: actions

                y: page.height - height
                width: page.column
                spacing: Theme.unit

                Caption {
                    width: parent.width
                    height: Math.max(implicitHeight, Theme.iconSize)
                    horizontalAlignment: Text.AlignHCenter
                    fontSizeMode: Text.FixedSize
                    verticalAlignment: Text.AlignBottom
                    color: Theme.gold
                    text: root.status()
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

                        width: Theme.cramped ? actions.width : Math.round(0.58 * actions.width)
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
                        width: actions.width - (!Theme.cramped && (gather.visible || watch.visible) ? gather.width + Theme.unit : 0)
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

            Toasts {
                anchors.fill: card
                anchors.margins: Theme.unit
                anchors.topMargin: card.pad + card.scoresHeight
                lobby: root.lobby
            }
        }
    }

    Slot {
        y: -area.contentY
        width: root.width
        height: area.contentHeight
        component: root.game.outcome !== GameModel.Loss && root.game.winner ? shower : null
    }

    Component {
        id: shower

        Confetti {
            readonly property real chartFoot: card.y + card.height - Theme.gap - Theme.iconSize

            clearings: [
                Qt.rect(page.x + (verdict.width - verdict.wordsWidth) / 2, page.y + verdict.y, verdict.wordsWidth, verdict.height),
                Qt.rect(page.x + card.x, page.y + card.y + card.pad, card.width, card.scoresHeight),
                Qt.rect(page.x + card.x, page.y + chartFoot, card.width, page.height - chartFoot),
                Qt.rect(page.x, page.y + actions.y, actions.width, actions.height)
            ]
        }
    }
}
