import QtQuick
import Conquer
import "../.."
import "../../controls"

// Ends my turn, or skips the showing of the other's.
Button {
    id: root

    required property PyramidHand hand
    readonly property PyramidModel duel: hand.duel
    // Ending the turn now would waste something, so the button does not invite it.
    required property bool early
    property bool ends: true
    readonly property bool isLive: duel.myTurn && ends
    readonly property bool hinted: hand.hint.verb === "pass" && isLive

    horizontalPadding: Theme.tight
    wraps: false
    main: isLive && (!early || hinted)
    quiet: !isLive
    outline: hinted ? Theme.pieces[3] : main ? Theme.none : Theme.line
    text: isLive || duel.turn < 0 ? qsTr("End turn") : duel.game.local ? qsTr("Skip ahead") : qsTr("Their turn")
    onClicked: ends || !duel.busy && !duel.myTurn ? hand.endTurn() : duel.catchUp()

    Connections {
        target: root.duel

        function onPassed(): void {
            root.ends = false;
        }
    }

    // A tap that was meant to skip must not end the turn that has just begun.
    Timer {
        interval: Theme.beat
        running: root.duel.myTurn && !root.ends
        onTriggered: root.ends = true
    }

    HintPointer {
        visible: root.hinted
    }
}
