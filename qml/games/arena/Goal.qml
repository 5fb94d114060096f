import QtQuick
import Conquer
import "../.."
import "../../controls"

// The size that wins, for someone alone the clock that they race, or in a party the time that is left.
Column {
    id: root

    required property ArenaModel arena
    readonly property bool solo: arena.seatCount === 1
    readonly property int untilBell: arena.game.clock.untilBell

    width: Math.ceil(Math.max(words.width, figure.width))

    Caption {
        id: words

        width: Math.min(implicitWidth, Theme.enlarged ? Theme.canvas.width / 3 : implicitWidth)
        anchors.horizontalCenter: parent.horizontalCenter
        wrapMode: Text.NoWrap
        text: root.untilBell >= 0 ? qsTr("Time left") : root.solo ? qsTr("Grow to %1").arg(root.arena.target) : qsTr("First to")
    }

    Figure {
        id: figure

        anchors.horizontalCenter: parent.horizontalCenter
        size: Theme.smallFigureSize
        color: root.untilBell >= 0 && root.untilBell <= 10 ? Theme.bad : Theme.text
        text: root.untilBell >= 0 ? Words.clock(1000 * root.untilBell) : root.solo ? Words.clock(root.arena.game.time) : root.arena.target
    }
}
