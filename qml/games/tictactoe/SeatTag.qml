import QtQuick
import Conquer
import "../.."
import "../../controls"

// A player, with their name and their mark. On their turn they are larger, and their name is lit.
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

    height: slab.y + slab.height

    Accessible.role: Accessible.StaticText
    Accessible.name: `${"XO"[seat]}: ${name.text}`

    Character {
        id: face

        x: Math.round((root.width - width) / 2)
        size: root.faceSize
        scale: root.isUp ? 1 : 0.8
        transformOrigin: Item.Bottom
        character: root.player?.character ?? 0
        mood: root.game.winner ? (root.game.winner === root.player ? "cheer" : "dizzy") : "calm"
        alive: true

        Behavior on scale {
            NumberAnimation {
                duration: Theme.feedback
            }
        }
    }

    Slab {
        id: slab

        x: Math.round((root.width - width) / 2)
        y: Math.round(0.9 * root.faceSize)
        width: Math.min(root.width, Math.max(1.3 * root.faceSize, name.width + mark.width + 4 * Theme.unit))
        height: name.height + (Theme.compact ? 1 : 2) * Theme.unit
        ink: root.isUp ? Theme.accent : Theme.well
    }

    Mark {
        id: mark

        x: name.x - width - Theme.unit
        anchors.verticalCenter: name.verticalCenter
        seat: root.seat
        size: Theme.compact ? Theme.smallIconSize : Theme.iconSize - Theme.tight
        ink: root.isUp ? Theme.accentText : Theme.marks[root.seat]
    }

    Label {
        id: name

        x: Math.round((root.width - width + mark.width + Theme.unit) / 2)
        y: Math.round(slab.y + (slab.height - Theme.lip - height) / 2)
        width: Math.min(implicitWidth, root.width - mark.width - 3 * Theme.unit)
        color: root.isUp ? Theme.accentText : Theme.text
        font.pixelSize: Theme.compact || Theme.enlarged ? Theme.bodySize : Theme.headingSize
        font.weight: Font.ExtraBold
        wrapMode: Text.NoWrap
        text: Words.nameOf(root.player, root.game)

        Accessible.ignored: true
    }
}
