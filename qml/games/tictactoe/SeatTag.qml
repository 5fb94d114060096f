import QtQuick
import Conquer
import "../.."
import "../../controls"

// A player and their mark. It lights up on their turn.
Rectangle {
    id: root

    required property GameModel game
    required property int seat
    required property bool isUp

    height: Theme.buttonHeight
    radius: height / 2
    color: Theme.surface
    border.color: isUp ? mark.ink : Theme.line
    border.width: isUp ? Theme.stroke : Theme.hairline

    Accessible.role: Accessible.StaticText
    Accessible.name: `${"XO"[seat]}: ${name.text}`

    Mark {
        id: mark

        x: Math.round(0.34 * root.height)
        anchors.verticalCenter: parent.verticalCenter
        seat: root.seat
        size: Theme.iconSize
    }

    Label {
        id: name

        x: mark.x + mark.width + Theme.unit
        width: root.width - x - Theme.gap
        anchors.verticalCenter: parent.verticalCenter
        color: root.isUp ? Theme.text : Theme.quietText
        font.weight: Font.DemiBold
        wrapMode: Text.NoWrap
        text: Words.nameOf(root.game.players[root.seat] ?? null, root.game)

        Accessible.ignored: true
    }
}
