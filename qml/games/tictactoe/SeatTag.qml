import QtQuick
import Conquer
import "../.."
import "../../controls"

// A player, with their name and their mark. A ring is drawn around them on their turn.
Item {
    id: root

    required property GameModel game
    required property int seat
    required property bool isUp
    required property real faceSize
    readonly property PlayerModel player: game.players[seat] ?? null

    function react(mood: string): void {
        face.react(mood);
    }

    height: name.y + name.height

    Accessible.role: Accessible.StaticText
    Accessible.name: `${"XO"[seat]}: ${name.text}`

    Disc {
        centre: Qt.point(root.width / 2, 0.55 * root.faceSize)
        diameter: 1.08 * root.faceSize
        visible: root.isUp
        color: Theme.none
        border.color: Theme.gold
        border.width: Theme.stroke + Theme.hairline
    }

    Character {
        id: face

        x: Math.round((root.width - width) / 2)
        y: Math.round(0.04 * root.faceSize)
        size: 0.9 * root.faceSize
        character: root.player?.character ?? 0
        mood: root.game.winner ? (root.game.winner === root.player ? "cheer" : "dizzy") : "calm"
        alive: true
    }

    Mark {
        id: mark

        x: name.x - width - Theme.unit
        anchors.verticalCenter: name.verticalCenter
        seat: root.seat
        size: Theme.smallIconSize
    }

    Label {
        id: name

        x: Math.round((root.width - width + mark.width + Theme.unit) / 2)
        y: Math.round(1.12 * root.faceSize)
        width: Math.min(implicitWidth, root.width - mark.width - Theme.unit)
        color: root.isUp ? Theme.text : Theme.quietText
        font.weight: Font.Bold
        wrapMode: Text.NoWrap
        text: Words.nameOf(root.player, root.game)

        Accessible.ignored: true
    }
}
