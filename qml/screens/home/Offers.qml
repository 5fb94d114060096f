pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"
import "../../games"

// A way back into a match, if there is one: a seat that may be held, or a match that was left off.
Slot {
    id: root

    required property Navigator navigator
    readonly property GameModel game: navigator.game
    readonly property ContinueOffer unfinished: navigator.archive.unfinished

    implicitHeight: Math.max(Theme.target + (Theme.compact ? 1 : 2) * Theme.unit, item?.implicitHeight ?? 0)
    visible: component !== null
    component: game.offer.available ? rejoin : unfinished.available ? resume : null

    Component {
        id: rejoin

        OfferCard {
            sentence: root.game.offer.own ? qsTr("Your room is waiting for you") : root.game.offer.onServer ? qsTr("Your seat on the server may be held") : qsTr("Your seat in %1's game may be held").arg(root.game.offer.host)
            yes: root.game.offer.own ? qsTr("Carry on") : qsTr("Rejoin")
            no: root.game.offer.own ? qsTr("Close the room") : qsTr("Don't rejoin")
            onDeclined: root.game.offer.decline()
            onAccepted: {
                root.game.rejoin();
                root.navigator.open("Room");
            }
        }
    }

    Component {
        id: resume

        OfferCard {
            readonly property var summary: root.unfinished.summary

            sentence: Catalog.titleOf(summary.gameId) + (Catalog.find(summary.gameId).hasScores && Words.scores(summary) ? " · " + Words.scores(summary) : "") + "\n" + Words.company(summary)
            yes: qsTr("Continue")
            no: qsTr("Don't continue")
            onDeclined: root.unfinished.decline()
            onAccepted: {
                root.unfinished.accept(root.game);
                root.navigator.open("Room");
            }
        }
    }
}
