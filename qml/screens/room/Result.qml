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
    readonly property bool wide: width > 1.2 * height
    readonly property bool canPlayAgain: game.problem === "" && !game.ready
    readonly property real space: Theme.compact ? Theme.gap : 3 * Theme.unit

    signal departed

    function status(): string {
        if (root.game.problem !== "")
            return root.game.problem;
        if (root.game.vacancies > 0)
            return root.game.ready ? qsTr("Waiting for someone to join at %1").arg(root.game.addresses[0] ?? root.game.destination) : qsTr("Your opponent has left the room.");
        if (root.game.ready)
            return root.game.awaited.length > 0 ? qsTr("Waiting for %1…").arg(Array.from(root.game.awaited).join(", ")) : "";
        return root.game.eager.length > 0 ? qsTr("Ready for another: %1").arg(Array.from(root.game.eager).join(", ")) : "";
    }

    Item {
        id: page

        readonly property real column: root.wide ? Math.round(width / 2 - root.space) : width

        anchors.centerIn: parent
        // In whole pixels, or the chart's fine lines break up where the software renderer repaints.
        width: Math.round(Math.min(root.width - 2 * Theme.margin, (root.wide ? 2 : 1) * Theme.columnWidth))
        height: Math.round(Math.min(root.height - 2 * Theme.margin, (root.wide ? 0.95 : 1.7) * Theme.columnWidth))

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
            height: Math.round(statistics.y - y - root.space)
            game: root.game
        }

        Part {
            id: statistics

            x: page.width - width
            y: (root.wide ? page.height : actions.y - Theme.tight) - height
            width: page.column
            file: Catalog.find(root.game.gameId).part("Statistics")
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
                verticalAlignment: Text.AlignBottom
                color: Theme.gold
                text: root.status()
            }

            Button {
                width: parent.width
                visible: root.game.problem === ""
                enabled: root.canPlayAgain
                focus: visible && enabled
                main: root.canPlayAgain
                glyph: root.game.ready ? Icons.tick : ""
                text: root.game.ready ? qsTr("Ready") : qsTr("Play again")
                onClicked: root.game.playAgain()
            }

            Button {
                width: parent.width
                focus: !root.canPlayAgain
                main: root.game.problem !== ""
                text: qsTr("Home")
                onClicked: root.departed()
            }
        }
    }

    Slot {
        anchors.fill: parent
        component: root.game.outcome !== GameModel.Loss && root.game.outcome !== GameModel.Draw ? shower : null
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
