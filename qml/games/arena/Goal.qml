import QtQuick
import Conquer
import "../.."
import "../../controls"

// The size that wins, and for someone alone the clock that they race.
Column {
    id: root

    required property ArenaModel arena
    readonly property bool solo: arena.seatCount === 1

    width: Math.ceil(Math.max(words.width, figure.width))

    Caption {
        id: words

        width: Math.min(implicitWidth, Theme.enlarged ? Theme.canvas.width / 3 : implicitWidth)
        anchors.horizontalCenter: parent.horizontalCenter
        wrapMode: Text.NoWrap
        text: root.solo ? qsTr("Grow to %1").arg(root.arena.target) : qsTr("First to")
    }

    Figure {
        id: figure

        anchors.horizontalCenter: parent.horizontalCenter
        size: Theme.smallFigureSize
        text: root.solo ? Words.clock(root.arena.game.time) : root.arena.target
    }
}
