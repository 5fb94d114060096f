import QtQuick
import Conquer
import "../.."
import "../../controls"

// The menu of a match or a party, and the questions that it asks before what cannot be undone.
Sheet {
    id: root

    required property GameModel game
    required property Navigator navigator
    readonly property LobbyModel lobby: game.lobby
    readonly property PartyModel party: game.party
    readonly property bool steersParty: party.underWay && lobby.leads
    readonly property bool isPlaying: (game.me?.playing ?? false) && game.phase !== GameModel.Gathering
    readonly property bool closesRoom: game.ownsRoom && lobby.guests > 0 && !lobby.heir
    readonly property string handOver: game.ownsRoom && lobby.heir ? " " + qsTr("%1 takes over as the host.").arg(lobby.heir) : ""
    // The match can end, or lose its connection, under a question.
    readonly property bool mayAsk: open && game.reconnecting === 0 && (game.local || party.underWay || !game.paused)

    signal dismissed
    signal departed

    function answerNewcomer(letsIn: bool): void {
        root.lobby.admit(root.lobby.newcomer, letsIn);
        root.dismissed();
    }

    function explanation(): string {
        if (root.game.local)
            return "";
        if (root.game.clock.warns)
            return root.game.clock.sentence;
        if (root.lobby.newcomer > 0)
            return Words.request(root.lobby);
        if (root.party.underWay)
            return root.party.paused ? "" : qsTr("The party goes on.");
        return root.isPlaying ? qsTr("The match goes on. Resign to stay for another, or leave the room.") : qsTr("The match goes on.");
    }

    focus: open
    title: game.local ? qsTr("Paused") : party.underWay ? Words.round(party) : qsTr("Menu")
    detail: explanation()
    onOpenChanged: resume.focus = true
    onMayAskChanged: {
        if (!mayAsk) {
            for (const question of [resigning, removing, leaving, skipping])
                question.close();
        }
    }

    Button {
        id: resume

        width: root.firstWidth
        focus: true
        main: true
        text: qsTr("Resume")
        onClicked: {
            if (root.steersParty && root.party.paused)
                root.party.pause(false);
            root.dismissed();
        }
    }

    Button {
        width: root.buttonWidth
        visible: root.game.local
        text: qsTr("Start over")
        onClicked: root.game.retry()
    }

    Button {
        width: root.buttonWidth
        visible: root.steersParty
        text: root.party.paused ? qsTr("Stay paused") : qsTr("Pause the party")
        onClicked: {
            if (!root.party.paused)
                root.party.pause(true);
            root.dismissed();
        }
    }

    Button {
        width: root.buttonWidth
        visible: root.steersParty
        text: qsTr("Skip this round")
        onClicked: skipping.ask()
    }

    Button {
        width: root.buttonWidth
        visible: root.lobby.canSit
        text: root.party.underWay ? qsTr("Play from the next round") : qsTr("Play in the next match")
        onClicked: {
            root.lobby.sitNext();
            root.dismissed();
        }
    }

    Button {
        width: root.buttonWidth
        visible: root.lobby.leads && root.lobby.absentee !== ""
        text: qsTr("Remove %1").arg(root.lobby.absentee)
        onClicked: removing.ask()
    }

    Button {
        width: root.buttonWidth
        visible: root.lobby.newcomer > 0
        text: qsTr("Let them in")
        onClicked: root.answerNewcomer(true)
    }

    Button {
        width: root.buttonWidth
        visible: root.lobby.newcomer > 0
        text: qsTr("Turn them away")
        onClicked: root.answerNewcomer(false)
    }

    Button {
        width: root.buttonWidth
        text: qsTr("Rules")
        onClicked: root.navigator.open(`Rules/${root.party.underWay ? root.party.gameId : root.game.gameId}`)
    }

    Button {
        width: root.buttonWidth
        text: qsTr("Settings")
        onClicked: root.navigator.open("Settings")
    }

    Button {
        width: root.buttonWidth
        visible: root.game.playerCount > 1 && !root.game.sharedDevice && root.isPlaying && !root.party.underWay
        text: qsTr("Resign")
        onClicked: resigning.ask()
    }

    Button {
        width: root.buttonWidth
        text: root.closesRoom ? qsTr("Close the room") : qsTr("Leave")
        onClicked: root.closesRoom || root.handOver || root.party.underWay && !root.lobby.spectator || root.isPlaying && !root.game.local ? leaving.ask() : root.departed()
    }

    Question {
        id: resigning

        title: qsTr("Resign?")
        detail: qsTr("You lose this match.")
        yes: qsTr("Resign")
        onAccepted: {
            root.game.resign();
            root.dismissed();
        }
    }

    Question {
        id: removing

        title: qsTr("Stop waiting?")
        detail: qsTr("If you are behind the player whom you remove, you lose this match.")
        yes: qsTr("Stop waiting")
        onAccepted: {
            root.lobby.stopWaiting();
            root.dismissed();
        }
    }

    Question {
        id: skipping

        title: qsTr("Skip this round?")
        detail: qsTr("Nobody gets points for it.")
        yes: qsTr("Skip")
        other: qsTr("Skip to the podium")
        onAccepted: {
            root.party.skip();
            root.dismissed();
        }
        onOtherChosen: {
            root.party.finish();
            root.dismissed();
        }
    }

    Question {
        id: leaving

        title: root.closesRoom ? qsTr("Close the room?") : root.party.underWay ? qsTr("Leave the party?") : qsTr("Leave the match?")
        detail: root.closesRoom ? root.isPlaying && !root.party.underWay ? qsTr("You lose this match, and everyone has to leave.") : qsTr("Everyone in it will have to leave too.") : (root.isPlaying && !root.party.underWay ? qsTr("You lose it, and give up your seat.") : qsTr("The others play on without you.")) + root.handOver
        yes: root.closesRoom ? qsTr("Close the room") : qsTr("Leave")
        onAccepted: root.departed()
    }
}
