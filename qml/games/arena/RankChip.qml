import QtQuick
import Conquer
import "../.."
import "../../controls"

// One player in the ranking: their rank, name and size, and how far that is towards the target,
// or in a party towards the leader's.
Rectangle {
    id: root

    required property ArenaModel arena
    required property ArenaSeat seat
    required property int rank
    readonly property bool mine: seat.player?.mine ?? false
    readonly property int character: seat.player?.character ?? 0
    readonly property string who: Words.nameOf(seat.player, arena.game)
    readonly property real pad: Theme.unit - Theme.hairline
    readonly property int goal: arena.game.clock.untilBell < 0 ? arena.target : Math.max(1, seat.size, arena.seat(arena.leader)?.size ?? 0)

    height: Theme.target + 2 * Theme.captionGain
    radius: 0.7 * Theme.radius
    color: Theme.surface
    border.color: seat.nearing ? Theme.gold : Theme.text
    border.width: mine || seat.nearing ? Theme.hairline : 0

    Accessible.role: Accessible.ListItem
    Accessible.name: visible ? Words.fill(qsTr("%1. %2, size %3"), [rank, who, seat.size]) : ""

    Character {
        id: badge

        x: Theme.tight / 2
        anchors.verticalCenter: parent.verticalCenter
        size: (Theme.compact ? 3.75 : 4.5) * Theme.unit
        character: root.character
        crowned: root.rank === 1 && root.seat.leads
    }

    Caption {
        id: place

        x: badge.x + badge.width + Theme.hairline
        y: name.y
        color: Theme.text
        font.weight: Font.ExtraBold
        text: root.visible ? `${root.rank}.` : ""

        Accessible.ignored: true
    }

    Caption {
        id: name

        x: place.x + place.width + Theme.tight
        y: Theme.tight
        width: root.width - x - root.pad
        color: root.mine ? Theme.text : Theme.quietText
        font.weight: Font.DemiBold
        wrapMode: Text.NoWrap
        text: root.who

        Accessible.ignored: true
    }

    Bar {
        x: place.x
        anchors.verticalCenter: size.verticalCenter
        width: name.x + name.width - x - String(Math.max(root.goal - 1, root.seat.size)).length * 0.7 * size.font.pixelSize - Theme.tight
        height: 2 * Math.round(0.3 * Theme.unit)
        share: root.visible ? root.seat.size / root.goal : 0
        duration: 0
        ink: Theme.lineOf(root.character)
    }

    Label {
        id: size

        x: root.width - width - Theme.unit
        y: root.height - height - Theme.tight + Theme.hairline
        color: root.seat.nearing ? Theme.gold : Theme.text
        font.pixelSize: 1.2 * Theme.captionSize
        font.weight: Font.ExtraBold
        text: root.visible ? root.seat.size : ""

        Accessible.ignored: true
    }
}
