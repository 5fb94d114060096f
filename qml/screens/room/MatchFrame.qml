pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"
import "../../games"

// What surrounds any game's Match.qml: the pause button, the clock, a bad link's delay, the countdown,
// the reactions and the menu.
FocusScope {
    id: root

    required property GameModel game
    required property Navigator navigator
    property bool wantsMenu: false
    // In milliseconds. A shorter round trip is not worth a word.
    readonly property int badLatency: 100
    readonly property bool showsMenu: (wantsMenu || game.paused && game.local) && game.phase !== GameModel.Over
    readonly property bool isPlaying: game.me?.playing ?? false
    readonly property LobbyModel lobby: game.lobby
    readonly property MatchView view: match.item as MatchView
    readonly property bool closesRoom: game.ownsRoom && lobby.guests > 0
    // The match can end, or lose its connection, under a question.
    readonly property bool mayAsk: showsMenu && game.reconnecting === 0 && (game.local || !game.paused)

    signal departed

    function setMenu(open: bool): void {
        root.wantsMenu = open;
        root.game.setPaused(open);
    }

    function answerNewcomer(letsIn: bool): void {
        root.lobby.admit(root.lobby.newcomer, letsIn);
        root.setMenu(false);
    }

    function standing(): string {
        if (root.game.phase === GameModel.Over)
            return "";
        if (root.game.clock.warns)
            return root.game.clock.sentence;
        if (root.lobby.lagging)
            return qsTr("Too busy for Bluetooth");
        if (root.isPlaying)
            return root.game.paused || root.lobby.absentee === "" ? "" : Words.fill(qsTr("%1 is reconnecting, %2 s"), [root.lobby.absentee, root.lobby.absenteeLeft]);
        return root.game.me || root.lobby.spectator ? qsTr("You are watching") : qsTr("Watching. You play in the next match.");
    }

    onMayAskChanged: {
        if (!mayAsk) {
            resigning.close();
            removing.close();
            leaving.close();
        }
    }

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

    Item {
        anchors.fill: parent
        enabled: !root.showsMenu
        // A pause is not a chance to study the board.
        visible: !(root.game.local && menu.opacity === 1)

        Part {
            id: match

            anchors.fill: parent
            focus: !root.showsMenu
            file: Catalog.find(root.game.gameId).part("Match")
            given: ({
                    game: root.game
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

        MoveClock {
            id: clock

            anchors.right: parent.right
            anchors.rightMargin: Theme.margin
            y: Math.max(0, Math.round(pause.y + pause.height / 2 - height))
            game: root.game
        }

        Row {
            anchors.right: parent.right
            anchors.rightMargin: Theme.margin
            y: clock.visible ? clock.y + clock.height : Math.round(pause.y + (pause.height - height) / 2)
            visible: root.game.latency >= root.badLatency
            spacing: Theme.unit

            Rectangle {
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
                standing: root.standing()
                standingGlyph: root.game.clock.warns ? Icons.history : root.lobby.lagging ? Icons.bluetooth : root.isPlaying ? Icons.wifi : Icons.eye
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

    Sheet {
        id: menu

        anchors.fill: parent
        open: root.showsMenu
        focus: root.showsMenu
        title: root.game.local ? qsTr("Paused") : qsTr("Menu")
        detail: root.game.local ? "" : root.game.clock.warns ? root.game.clock.sentence : root.lobby.newcomer > 0 ? Words.request(root.lobby) : root.isPlaying ? qsTr("The match goes on. Resign to stay for another, or leave the room.") : qsTr("The match goes on.")
        onOpenChanged: resume.focus = true

        Button {
            id: resume

            width: menu.firstWidth
            focus: true
            main: true
            text: qsTr("Resume")
            onClicked: root.setMenu(false)
        }

        Button {
            width: menu.buttonWidth
            visible: root.game.local
            text: qsTr("Start over")
            onClicked: root.game.retry()
        }

        Button {
            width: menu.buttonWidth
            visible: root.lobby.canSit
            text: qsTr("Play in the next match")
            onClicked: {
                root.lobby.sit();
                root.setMenu(false);
            }
        }

        Button {
            width: menu.buttonWidth
            visible: root.lobby.leads && root.lobby.absentee !== ""
            text: qsTr("Remove %1").arg(root.lobby.absentee)
            onClicked: removing.ask()
        }

        Button {
            width: menu.buttonWidth
            visible: root.lobby.newcomer > 0
            text: qsTr("Let them in")
            onClicked: root.answerNewcomer(true)
        }

        Button {
            width: menu.buttonWidth
            visible: root.lobby.newcomer > 0
            text: qsTr("Turn them away")
            onClicked: root.answerNewcomer(false)
        }

        Button {
            width: menu.buttonWidth
            text: qsTr("Rules")
            onClicked: root.navigator.open(`Rules/${root.game.gameId}`)
        }

        Button {
            width: menu.buttonWidth
            text: qsTr("Settings")
            onClicked: root.navigator.open("Settings")
        }

        Button {
            width: menu.buttonWidth
            visible: root.game.playerCount > 1 && !root.game.sharedDevice && root.isPlaying
            text: qsTr("Resign")
            onClicked: resigning.ask()
        }

        Button {
            width: menu.buttonWidth
            text: root.closesRoom ? qsTr("Close the room") : qsTr("Leave")
            onClicked: root.closesRoom || root.isPlaying && !root.game.local ? leaving.ask() : root.departed()
        }
    }

    Question {
        id: resigning

        title: qsTr("Resign?")
        detail: qsTr("You lose this match.")
        yes: qsTr("Resign")
        onAccepted: {
            root.game.resign();
            root.setMenu(false);
        }
    }

    Question {
        id: removing

        title: qsTr("Stop waiting?")
        detail: qsTr("If you are behind the player whom you remove, you lose this match.")
        yes: qsTr("Stop waiting")
        onAccepted: {
            root.lobby.stopWaiting();
            root.setMenu(false);
        }
    }

    Question {
        id: leaving

        title: root.closesRoom ? qsTr("Close the room?") : qsTr("Leave the match?")
        detail: !root.closesRoom ? qsTr("You lose it, and give up your seat.") : root.isPlaying ? qsTr("You lose this match, and everyone has to leave.") : qsTr("Everyone in it will have to leave too.")
        yes: root.closesRoom ? qsTr("Close the room") : qsTr("Leave")
        onAccepted: root.departed()
    }
}
