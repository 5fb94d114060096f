pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"
import "../../screens/room"

// The end of a party: its winner, the podium, and everyone's award.
FocusScope {
    id: root

    required property GameModel game
    required property Navigator navigator
    readonly property StandingsModel standings: game.party.standings
    readonly property LobbyModel lobby: game.lobby
    readonly property bool wide: width > 1.2 * height && !Theme.cramped
    // The awards stand on both sides of the podium.
    readonly property bool grand: wide && !Theme.compact && !Theme.enlarged
    readonly property var beyondThird: Array.from(standings.ranked).slice(3)
    // A short list starts with the player's own award, which could be far out of sight.
    readonly property var rest: grand ? beyondThird : beyondThird.filter(one => one.mine).concat(beyondThird.filter(one => !one.mine))
    readonly property real span: Math.min(width - (grand ? 3.2 : 2) * Theme.margin, (wide ? 3.2 : 1.2) * Theme.columnWidth)
    readonly property real start: Math.round((width - span) / 2)
    readonly property real column: Math.round((grand ? 0.235 : wide ? 0.42 : 1) * span)
    readonly property bool steers: lobby.leads && game.problem === ""
    // The right side has the buttons too, so the left takes more.
    readonly property int onTheLeft: grand ? Math.min(rest.length, Math.ceil(rest.length / 2) + 1) : 0

    signal departed

    // The buttons appear where a finger was playing a moment ago.
    function ifMeant(action: var): void {
        if (!grace.running)
            action();
    }

    function verdict(): string {
        const winner = root.standings.ranked[0] as ContestantModel;
        if (root.game.party.scored === 0 || !winner || winner.points === 0)
            return qsTr("The party is over");
        if (root.standings.teams.length > 0)
            return qsTr("The %1 conquer the night").arg(Words.team(root.standings.teams[0].team));
        return winner.mine ? qsTr("You conquer the night!") : qsTr("%1 conquers the night").arg(winner.name);
    }

    focus: true
    Component.onCompleted: {
        App.play("win");
        App.announce(heading.text);
    }

    component Awards: ScrollArea {
        id: list

        required property var contestants
        // They gather at the foot, and not at the head.
        required property bool sinks

        wantedHeight: cards.height

        Column {
            id: cards

            y: list.sinks ? list.contentHeight - height : 0
            spacing: Theme.unit

            Repeater {
                model: list.contestants

                AwardCard {
                    required property ContestantModel modelData

                    width: list.width
                    contestant: modelData
                    large: root.grand && root.rest.length <= 9
                }
            }
        }
    }

    Repeater {
        model: root.grand && root.rest.length <= 6 ? 2 : 0

        Bunting {
            required property int index

            x: index * (root.width - width)
            span: Math.min(0.24 * root.width, (root.width - heading.contentWidth) / 2)
            swags: 1
        }
    }

    Steps {
        id: steps

        x: root.start + (root.grand ? root.column + Theme.gap : 0)
        y: words.y + words.height + Theme.unit
        width: root.span - (root.grand ? 2 : root.wide ? 1 : 0) * (root.column + Theme.gap)
        height: Math.round(root.wide ? root.height - y - Theme.margin : Math.min((root.rest.length > 0 ? 0.56 : 1) * (actions.y - y - Theme.gap), root.span))
        standings: root.standings
    }

    Confetti {
        anchors.fill: parent
        clearings: [Qt.rect(words.x + (words.width - heading.contentWidth) / 2, words.y, heading.contentWidth, words.height), Qt.rect(steps.x, steps.y + steps.faceSize, steps.width, steps.height)]
    }

    Column {
        id: words

        x: root.grand && root.rest.length > 9 ? steps.x - Theme.gap : root.start
        y: Theme.margin
        width: !root.grand ? steps.width : root.rest.length > 9 ? steps.width + 2 * Theme.gap : root.span

        Title {
            id: heading

            width: parent.width
            horizontalAlignment: Text.AlignHCenter
            font.pixelSize: root.grand ? (root.rest.length > 9 ? 0.8 : 1) * Theme.heroSize : Theme.titleSize
            fontSizeMode: Text.Fit
            minimumPixelSize: Theme.smallFigureSize
            maximumLineCount: Theme.enlarged ? 4 : 2
            wrapMode: Text.WordWrap
            text: root.verdict()
        }

        Label {
            width: parent.width
            visible: text !== ""
            horizontalAlignment: Text.AlignHCenter
            font.weight: Font.Bold
            text: Array.from(root.standings.teams).map(one => `${Words.team(one.team)}\u00a0${one.points}`).join(" · ")
        }
    }

    Awards {
        x: root.start
        y: Theme.margin
        width: root.column
        height: root.height - 2 * y
        sinks: true
        contestants: root.rest.slice(0, root.onTheLeft)
    }

    Awards {
        x: actions.x
        y: root.wide ? Theme.margin : steps.y + steps.height + Theme.gap
        width: root.column
        height: actions.y - y - Theme.gap
        sinks: root.wide
        contestants: root.rest.slice(root.onTheLeft)
    }

    Column {
        id: actions

        x: root.start + root.span - width
        y: root.height - height - Theme.margin
        width: root.column
        spacing: Theme.unit

        Caption {
            width: parent.width
            visible: text !== ""
            bottomPadding: Theme.tight
            horizontalAlignment: Text.AlignHCenter
            color: Theme.gold
            text: root.game.problem || Words.cost(root.game.party) || (root.steers ? "" : qsTr("Stay, and %1 can start another.").arg(root.lobby.host))

            TextPlate {}
        }

        Button {
            width: parent.width
            visible: root.navigator.archive.asking
            slim: true
            glyph: Icons.history
            text: qsTr("Keep this party")
            onClicked: root.navigator.archive.keep()
        }

        Button {
            width: parent.width
            visible: root.steers
            focus: visible
            main: true
            text: qsTr("Again!")
            onClicked: root.ifMeant(() => root.lobby.start())
        }

        Row {
            spacing: Theme.unit

            Button {
                id: gather

                width: Math.round(0.58 * root.column)
                visible: root.steers
                slim: true
                horizontalPadding: Theme.tight
                text: qsTr("Back to lobby")
                onClicked: root.ifMeant(() => root.lobby.gather())
            }

            Button {
                width: root.column - (gather.visible ? gather.width + Theme.unit : 0)
                focus: !root.steers
                slim: root.steers
                horizontalPadding: Theme.tight
                text: qsTr("Leave")
                onClicked: root.ifMeant(() => root.departed())
            }
        }
    }

    Toasts {
        x: steps.x
        width: steps.width
        height: steps.y + steps.height - Theme.unit
        lobby: root.lobby
    }

    Timer {
        id: grace

        interval: Theme.glance
        running: true
    }
}
