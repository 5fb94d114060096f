pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"

// Shows on each minion and player what ending the turn now would do to them.
Item {
    id: root

    required property Board board
    readonly property var blows: Array.from(board.duel.forecast)

    Repeater {
        model: root.blows.length

        Box {
            id: tag

            required property int index
            readonly property var blow: root.blows[index] ?? ({
                    seat: 0,
                    lane: -1,
                    change: 0
                })
            readonly property point at: root.board.pointOf(blow.seat, blow.lane)
            readonly property bool isMinion: blow.lane >= 0
            // Without a change in health, it is a shield that goes.
            readonly property string sign: blow.falls ? "falls" : blow.change === 0 ? "shield" : ""

            x: Math.round(Math.max(0, at.x - width / 2))
            y: Math.round(at.y - (isMinion ? 0.28 * root.board.floor.laneWidth : 0) - height / 2)
            width: Math.max(height, figure.implicitWidth + Theme.unit)
            height: Math.round(Math.max(2.5 * Theme.unit, Math.min(0.36 * root.board.floor.laneWidth, 4 * Theme.unit)))
            radius: height / 2
            color: blow.falls ? Theme.pieces[0] : Theme.powerCore
            border.color: blow.falls ? Theme.powerCore : Theme.pieces[blow.change > 0 ? 1 : 0]
            border.width: Theme.hairline

            Accessible.role: Accessible.Indicator
            Accessible.name: Words.fill(qsTr("%1: %2"), [isMinion ? root.board.placeOf(blow.seat, blow.lane)?.whereabouts ?? "" : Words.nameOf(root.board.duel.game.player(blow.seat), root.board.duel.game), blow.falls ? qsTr("would fall") : blow.change === 0 ? qsTr("would lose its shield") : qsTr("health would change by %1").arg(blow.change)])

            Lettering {
                id: figure

                anchors.centerIn: parent
                color: Theme.powerMark
                size: Math.min(Theme.captionSize - 1, 0.7 * tag.height)
                text: tag.sign ? "" : tag.blow.change > 0 ? `+${tag.blow.change}` : `−${-tag.blow.change}`
            }

            Glyph {
                anchors.centerIn: parent
                visible: tag.sign !== ""
                name: tag.sign
                size: 0.66 * tag.height
                weight: 3.6
                color: tag.blow.falls ? Theme.powerCore : Theme.powerMark
            }
        }
    }
}
