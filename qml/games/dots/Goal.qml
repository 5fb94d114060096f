import QtQuick
import Conquer
import "../.."
import "../../controls"

// What ends the match: the target, the clock, or the chains that are left.
Column {
    id: root

    required property DotsModel dots
    property bool large: false
    readonly property bool countsDown: dots.timeLeft >= 0
    readonly property int secondsLeft: Math.ceil(dots.timeLeft / 1000)
    readonly property int secondsPlayed: Math.floor(dots.game.time / 1000)
    readonly property bool isUrgent: countsDown && secondsLeft <= 10
    readonly property var movesLeft: Array.from(dots.seats).filter(seat => seat.player?.mine).map(seat => seat.movesLeft)
    readonly property var facts: {
        if (dots.mode === DotsModel.Moves && movesLeft.length > 0 && !countsDown)
            return [dots.day !== "" ? qsTr("Daily board: chains left") : qsTr("Chains left"), movesLeft.join(" · ")];
        if (dots.mode === DotsModel.Moves && !countsDown)
            return [qsTr("Time"), Words.clock(1000 * secondsPlayed)];
        if (countsDown)
            return [dots.mode === DotsModel.Moves && movesLeft.length > 0 ? qsTr("%n chain(s) left", "", Math.max(...movesLeft)) : qsTr("Time left"), Words.clock(1000 * secondsLeft)];
        if (dots.game.playerCount === 1)
            return [qsTr("Race to %1").arg(dots.target), Words.clock(1000 * secondsPlayed)];
        return [qsTr("First to"), String(dots.target)];
    }

    onSecondsLeftChanged: {
        if (countsDown && secondsLeft > 0 && secondsLeft <= 3)
            App.play("count");
    }

    Caption {
        width: root.width
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Theme.enlarged ? Text.NoWrap : Text.Wrap
        text: root.facts[0]
    }

    Figure {
        anchors.horizontalCenter: parent.horizontalCenter
        size: root.large ? Theme.figureSize : Theme.smallFigureSize
        color: root.isUrgent ? Theme.bad : Theme.text
        text: root.facts[1]
    }
}
