import QtQuick
import Conquer
import "../.."
import "../../controls"

// What a party lays over a match: which round it is, how the table's match has ended, a pause, or the
// way back from a stand-in.
FocusScope {
    id: root

    required property GameModel game
    // The match's view is still showing what has happened, so the result waits.
    required property bool viewIsBusy
    readonly property PartyModel party: game.party
    readonly property ContestantModel me: party.standings.me
    readonly property bool hasStandIn: (me?.hasStandIn ?? false) && game.me !== null
    readonly property bool isAway: hasStandIn && game.phase !== GameModel.Over
    readonly property bool isOver: game.phase === GameModel.Over && !viewIsBusy
    readonly property list<string> words: {
        if (party.paused)
            return [qsTr("Paused"), party.cutOff ? qsTr("The host has lost touch with the players.") : game.lobby.leads ? "" : qsTr("The leader has paused the party.")];
        if (isAway)
            return [qsTr("A bot is playing for you"), qsTr("It scores nothing. Touch the screen or press a key to play on.")];
        if (game.phase === GameModel.Countdown)
            return party.stage === PartyModel.TryOut ? [qsTr("Try it out"), qsTr("Ten seconds that don't count")] : [Words.round(party), Array.of(Words.stakes(party), game.me && me?.headStart ? qsTr("Your head start: %1").arg(me.headStart) : "").filter(Boolean).join("\n")];
        if (isOver && hasStandIn && party.stage === PartyModel.Round)
            return [game.outcome === GameModel.Win ? qsTr("The bot wins") : Words.outcome(game), qsTr("A bot finished for you, and only your own play scores.")];
        if (isOver)
            return party.stage === PartyModel.TryOut ? [qsTr("Now for real"), ""] : [Words.outcome(game), game.me && game.playerCount > 2 && game.outcome !== GameModel.Win ? Words.fill(qsTr("Place %1 of %2"), [Words.placeOf(game.me, game), game.playerCount]) : ""];
        return [];
    }
    readonly property string said: Array.from(words).filter(Boolean).join(". ")

    focus: true
    onSaidChanged: App.announce(said)
    onIsOverChanged: {
        if (isOver && game.me && party.stage === PartyModel.Round)
            App.play(game.outcome === GameModel.Win ? "win" : game.outcome === GameModel.Loss ? "loss" : "draw");
    }

    Keys.onPressed: event => {
        event.accepted = isAway && event.key !== Qt.Key_Escape && event.key !== Qt.Key_Back;
        if (event.accepted)
            party.comeBack();
    }

    // A pause is not a chance to study the board.
    Box {
        anchors.fill: parent
        anchors.margins: -Theme.bleed
        visible: root.party.paused || root.isAway
        color: root.party.paused ? Qt.alpha(Theme.scrim, 1) : Qt.alpha(Theme.scrim, Theme.dimmed)

        MouseArea {
            anchors.fill: parent
            onPressed: {
                if (root.isAway)
                    root.party.comeBack();
            }
        }
    }

    Card {
        x: Math.round((root.width - width) / 2)
        y: root.game.phase === GameModel.Countdown && !root.party.paused ? Theme.tight : Math.round(0.4 * (root.height - height))
        width: Math.min(root.width - 2 * Theme.target - 3 * Theme.unit, Theme.columnWidth - Theme.target)
        height: column.height + 2 * column.y
        visible: root.words.length > 0
        color: Theme.well
        border.color: Theme.accent
        border.width: Theme.stroke

        Column {
            id: column

            x: Theme.gap
            y: Theme.gap
            width: parent.width - 2 * x
            spacing: Theme.tight

            Heading {
                width: parent.width
                horizontalAlignment: Text.AlignHCenter
                font.pixelSize: root.isOver ? Theme.titleSize : Theme.headingSize
                text: root.words[0] ?? ""

                Accessible.role: Accessible.AlertMessage
            }

            Label {
                width: parent.width
                visible: text !== ""
                horizontalAlignment: Text.AlignHCenter
                color: Theme.gold
                font.weight: Font.DemiBold
                text: root.words[1] ?? ""

                Accessible.role: Accessible.AlertMessage
            }

            Button {
                width: parent.width
                visible: root.party.paused ? root.game.lobby.leads : root.isAway
                focus: visible
                main: true
                text: root.party.paused ? qsTr("Go on") : qsTr("I'm back")
                onClicked: root.party.paused ? root.party.pause(false) : root.party.comeBack()
            }
        }
    }
}
