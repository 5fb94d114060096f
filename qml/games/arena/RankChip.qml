import QtQuick
import Conquer
import "../.."
import "../../controls"

// One player in the ranking: their rank, name and size, and how far that is towards the target.
Rectangle {
    id: root

    required property ArenaModel arena
    required property ArenaSeat seat
    required property int rank
    readonly property bool mine: seat.player?.mine ?? false
    readonly property int tint: seat.player?.tint ?? 0
    readonly property real pad: Theme.unit - Theme.hairline

    height: Theme.target + 2 * Theme.captionGain
    radius: 1.75 * Theme.unit
    color: Theme.surface
    border.color: seat.nearing ? Theme.gold : Theme.text
    border.width: mine || seat.nearing ? Theme.hairline : 0

    Accessible.role: Accessible.ListItem
    Accessible.name: visible ? Words.fill(qsTr("%1. %2, size %3"), [rank, name.text, seat.size]) : ""

    Avatar {
        id: badge

        x: root.pad
        anchors.verticalCenter: parent.verticalCenter
        size: 2 * Math.round((Theme.compact ? 1.4 : 1.6) * Theme.unit * Math.sqrt(Theme.growth))
        tint: root.tint
        initial: ""

        Caption {
            width: parent.width - (Theme.enlarged ? Theme.tight : 0)
            anchors.centerIn: parent
            horizontalAlignment: Text.AlignHCenter
            wrapMode: Text.NoWrap
            color: Theme.seatText
            font.weight: Font.ExtraBold
            text: root.visible ? root.rank : ""

            Accessible.ignored: true
        }
    }

    Caption {
        id: name

        x: badge.x + badge.width + root.pad - Theme.hairline
        y: Theme.tight
        width: root.width - x - root.pad
        color: root.mine ? Theme.text : Theme.quietText
        font.weight: Font.DemiBold
        wrapMode: Text.NoWrap
        text: Words.nameOf(root.seat.player, root.arena.game)

        Accessible.ignored: true
    }

    Bar {
        x: name.x
        anchors.verticalCenter: size.verticalCenter
        width: name.width - String(root.arena.target - 1).length * 0.7 * size.font.pixelSize - Theme.tight
        height: 2 * Math.round(0.3 * Theme.unit)
        share: root.visible ? root.seat.size / root.arena.target : 0
        duration: 0
        ink: badge.color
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
