pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"
import "../../games"

// What surrounds any game's Match.qml: the pause button, the clocks, a bad link's delay, the countdown,
// the reactions and the menu.
FocusScope {
    id: root

    required property GameModel game
    required property Navigator navigator
    property bool wantsMenu: false
    // In milliseconds. A shorter round trip is not worth a word.
    readonly property int badLatency: 100
    readonly property bool showsMenu: (wantsMenu || game.paused && game.local) && (game.phase !== GameModel.Over || inParty)
    readonly property bool isPlaying: game.me?.playing ?? false
    readonly property LobbyModel lobby: game.lobby
    readonly property MatchView view: match.item as MatchView
    readonly property bool inParty: game.party.underWay
    // The party's overlay has the keys.
    readonly property bool isCovered: inParty && (game.party.paused || game.me !== null && (game.party.standings.me?.hasStandIn ?? false))

    signal departed

    function setMenu(open: bool): void {
        root.wantsMenu = open;
        root.game.setPaused(open);
    }

    // The room may go on to another game while this frame fades out.
    function showMatch(): void {
        const file = Catalog.find(root.game.gameId).part("Match");
        if (String(file) === String(match.file))
            match.load();
        else
            match.file = file;
    }

    function standing(): string {
        if (root.game.phase === GameModel.Over)
            return "";
        if (root.game.clock.warns)
            return root.game.clock.sentence;
        if (root.lobby.lagging)
            return qsTr("Too busy for Bluetooth");
        if (root.inParty && !root.game.me)
            return root.lobby.spectator || root.game.party.standings.me?.table >= 0 ? qsTr("You are watching") : qsTr("Watching. You play from the next round.");
        if (root.game.party.stage === PartyModel.TryOut)
            return Words.stakes(root.game.party);
        if (root.isPlaying)
            return root.game.paused || root.lobby.absentee === "" ? "" : Words.fill(qsTr("%1 is reconnecting, %2 s"), [root.lobby.absentee, root.lobby.absenteeLeft]);
        return root.game.me || root.lobby.spectator ? qsTr("You are watching") : root.lobby.benched ? qsTr("Watching. Your turn comes soon.") : qsTr("Watching. You play in the next match.");
    }

    Component.onCompleted: showMatch()

    Keys.onPressed: event => {
        event.accepted = [Qt.Key_Escape, Qt.Key_Back, Qt.Key_P, Qt.Key_Pause].includes(event.key);
        if (event.accepted && !event.isAutoRepeat)
            setMenu(!showsMenu);
        if (event.key === Qt.Key_T)
            commentary.sayScores();
        const word = lobby.reactions[event.key - Qt.Key_1];
        if (word && !game.local && !event.isAutoRepeat)
            lobby.react(word);
    }

    Connections {
        target: root.game
        enabled: root.inParty && root.visible

        function onMatchChanged(): void {
            root.showMatch();
        }
    }

    Item {
        anchors.fill: parent
        enabled: !root.showsMenu
        // A pause is not a chance to study the board.
        visible: !(root.game.local && menu.item?.opacity === 1)

        Part {
            id: match

            anchors.fill: parent
            enabled: !root.isCovered
            focus: !root.showsMenu && !root.isCovered
            file: ""
            given: ({
                    game: root.game
                })
        }

        BellClock {
            id: bell

            anchors.right: parent.right
            anchors.rightMargin: Theme.margin
            y: Math.max(0, Math.round(pause.y + pause.height / 2 - height / (clock.visible ? 1 : 2)))
            visible: root.game.clock.untilBell >= 0 && !root.view?.tellsTime
            game: root.game
        }

        MoveClock {
            id: clock

            anchors.right: parent.right
            anchors.rightMargin: Theme.margin
            y: bell.visible ? bell.y + bell.height : Math.max(0, Math.round(pause.y + pause.height / 2 - height))
            game: root.game
        }

        Row {
            anchors.right: parent.right
            anchors.rightMargin: Theme.margin
            y: clock.visible ? clock.y + clock.height : bell.visible ? bell.y + bell.height : Math.round(pause.y + (pause.height - height) / 2)
            visible: root.game.latency >= root.badLatency
            spacing: Theme.unit

            Box {
                anchors.verticalCenter: parent.verticalCenter
                width: Theme.unit
                height: width
                radius: width / 2
                color: root.game.latency < 2 * root.badLatency ? Theme.gold : Theme.bad
            }

            Caption {
                font.pixelSize: Math.min(Theme.captionSize, 1.3 * Theme.boardCaptionSize)
                text: qsTr("%1 ms").arg(root.game.latency)

                Accessible.name: qsTr("Network delay: %1").arg(text)
            }
        }

        Countdown {
            anchors.fill: parent
            game: root.game
            middle: root.view?.middle ?? Qt.point(width / 2, height / 2)
        }

        Slot {
            readonly property rect place: root.view?.aside ?? Qt.rect(0, root.height - 2 * Theme.target, root.width, 2 * Theme.target)

            x: Math.round(place.x)
            y: Math.round(place.y)
            width: Math.round(place.width)
            height: Math.round(place.height)
            component: root.game.local ? null : chatter
        }

        Part {
            anchors.fill: parent
            focus: !root.showsMenu && root.isCovered
            file: root.inParty ? Catalog.party.part("Overlay") : ""
            given: ({
                    game: root.game,
                    viewIsBusy: Qt.binding(() => root.view?.busy ?? false)
                })
        }

        IconButton {
            id: pause

            x: Theme.unit
            y: Theme.tight
            glyph: root.game.local ? Icons.pause : Icons.menu
            activeFocusOnTab: false
            text: root.game.local ? qsTr("Pause") : qsTr("Menu")
            onClicked: root.setMenu(true)
        }
    }

    Commentary {
        id: commentary

        game: root.game
        repeats: Catalog.find(root.game.gameId).hasScores && !root.view?.tellsScores
    }

    Component {
        id: chatter

        Item {
            Connections {
                target: root.game

                function onPlayerLeft(sentence: string): void {
                    toasts.say(toasts.news, sentence, "", "");
                }
            }

            Toasts {
                id: toasts

                width: parent.width
                height: (prompt.visible ? prompt.y : reactions.y) - Theme.tight
                lobby: root.lobby
                freeRow: reactions.visible && !reactions.open && reactions.height === reactions.rowHeight && !Theme.enlarged ? reactions.height : 0
                standing: root.standing()
                standingGlyph: root.game.clock.warns ? Icons.history : root.lobby.lagging ? Icons.bluetooth : !root.isPlaying ? Icons.eye : root.inParty ? Icons.bulb : Icons.wifi
            }

            ReactionBar {
                id: reactions

                y: parent.height - height
                width: parent.width
                visible: !prompt.visible
                lobby: root.lobby
                numbered: true
            }

            NewcomerPrompt {
                id: prompt

                y: parent.height - height
                width: parent.width
                lobby: root.lobby
                tabStops: false
            }
        }
    }

    Later {
        id: menu

        anchors.fill: parent
        focus: root.showsMenu
        wanted: root.showsMenu

        MatchMenu {
            open: menu.shows
            game: root.game
            navigator: root.navigator
            onDismissed: root.setMenu(false)
            onDeparted: root.departed()
        }
    }
}
