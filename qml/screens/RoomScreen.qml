pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import ".."
import "../controls"
import "room"

// Whatever the room is doing: connecting, gathering, a match, or its result.
AppScreen {
    id: root

    // Follows the game's phase, but lets the last move be seen, and stays as it was on leaving.
    property int phase: game.phase
    property bool interrupted: false
    readonly property bool inMatch: phase === GameModel.Countdown || phase === GameModel.Playing

    function leave(toHome: bool): void {
        if (toHome)
            root.navigator.home();
        else
            root.navigator.back();
        root.game.leave();
    }

    function goBack(): void {
        root.leave(root.phase === GameModel.Over);
    }

    function cheer(): void {
        const outcome = root.game.outcome;
        App.play(outcome === GameModel.Loss ? "loss" : outcome === GameModel.Draw ? "draw" : "win");
    }

    Component.onCompleted: phase = game.phase

    Connections {
        target: root.game
        enabled: !root.isDismissed

        function onPhaseChanged(): void {
            root.interrupted = root.inMatch && root.game.phase === GameModel.Failed;
            lastLook.running = root.inMatch && root.game.phase === GameModel.Over;
            if (!lastLook.running)
                root.phase = root.game.phase;
        }

        function onAttendeesChanged(): void {
            if (root.game.phase === GameModel.Gathering)
                App.play("joined");
        }
    }

    Timer {
        id: lastLook

        interval: Theme.glance
        onTriggered: {
            root.phase = GameModel.Over;
            root.cheer();
        }
    }

    Slot {
        id: view

        anchors.fill: parent
        focus: true
        component: root.inMatch ? match : root.phase === GameModel.Over ? result : root.phase === GameModel.Gathering ? lobby : root.phase === GameModel.Failed || root.game.destination !== "" ? journey : null
        onItemChanged: fade.restart()

        NumberAnimation on opacity {
            id: fade

            from: 0
            to: 1
            duration: Theme.transition
        }
    }

    Component {
        id: journey

        Journey {
            game: root.game
            failed: root.phase === GameModel.Failed
            interrupted: root.interrupted
            onDeparted: root.leave(false)
        }
    }

    Component {
        id: lobby

        Lobby {
            game: root.game
            onDeparted: root.leave(false)
        }
    }

    Component {
        id: match

        MatchFrame {
            game: root.game
            navigator: root.navigator
            wantsMenu: root.variant === "menu"
            onDeparted: root.leave(true)
        }
    }

    Component {
        id: result

        Result {
            game: root.game
            onDeparted: root.leave(true)
        }
    }
}
