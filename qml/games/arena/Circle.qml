import QtQuick
import Conquer
import "../.."
import "../../controls"

// A player on the field, under their name. The leader wears a crown, and whoever is about to win
// has a ring.
ArenaAnchor {
    id: root

    required property Stamp crown
    property bool named: true
    property bool plain: false
    // The name would run into another, or into a circle.
    property bool jostled: false
    readonly property ArenaSeat seat: view.arena.seat(number)
    readonly property PlayerModel player: seat.player
    readonly property bool mine: player?.mine ?? false
    readonly property color ink: Theme.seatColour(tint)
    readonly property int tint: player?.tint ?? 0
    readonly property bool isMarked: mine && view.arena.game.phase === GameModel.Countdown
    property real presence: seat.present ? 1 : 0
    property real gulp: 0
    readonly property real diameter: 2 * Math.round(seat.radius * presence * (1 + 0.16 * gulp) * view.pixel)
    // Against the top of the view, the name and the crown go under the circle.
    readonly property bool hangs: named && y > 0 && y < halo.diameter / 2 + name.height + (seat.leads ? coronet.height - Theme.tight : 0)

    function nameBox(): rect {
        return Qt.rect(root.x + name.x, root.y + name.y, name.width, name.height);
    }

    function swallow(): void {
        if (root.visible && !root.plain)
            gulping.restart();
    }

    part: ArenaAnchor.Circle
    reach: 3 * diameter
    z: mine ? 2 : seat.leads ? 1.5 : 1
    opacity: diameter > 0 ? 1 : 0

    Behavior on presence {
        enabled: root.visible

        NumberAnimation {
            duration: Theme.burst
            easing.type: Easing.OutCubic
        }
    }

    NumberAnimation {
        id: gulping

        target: root
        property: "gulp"
        from: 1
        to: 0
        duration: Theme.burst
        easing.type: Easing.OutQuad
    }

    Trail {
        view: root.view
        seat: root.number
        puffs: root.plain ? 4 : 8
        diameter: 2 * root.seat.radius * root.view.pixel
        ink: root.seat.boosting ? Theme.pieces[ArenaModel.Money] : root.ink
    }

    Disc {
        id: halo

        property real swell: 0

        visible: root.isMarked || root.seat.nearing || root.mine
        diameter: root.diameter + (root.isMarked ? 4 + 2 * swell : 1.25) * Theme.unit
        color: Qt.alpha(root.ink, 0.16)
        border.color: root.isMarked ? root.ink : Theme.gold
        border.width: root.isMarked || root.seat.nearing ? Theme.stroke - Theme.hairline : 0

        NumberAnimation {
            target: halo
            property: "swell"
            running: root.isMarked && Theme.lively
            from: 1
            to: 0
            duration: Theme.flourish
            easing.type: Easing.OutCubic
            loops: Animation.Infinite
        }
    }

    Disc {
        diameter: root.diameter
        color: root.ink
    }

    ArenaAnchor {
        view: root.view
        part: ArenaAnchor.Gaze
        number: root.number
        reach: 0.17 * root.diameter

        Eyes {
            diameter: root.diameter
            narrowed: root.seat.boosting
        }
    }

    TextMetrics {
        id: shortName

        font: name.font
        elide: Text.ElideRight
        elideWidth: 7 * name.font.pixelSize
        text: Words.nameOf(root.player, root.view.arena.game)
    }

    // My name can be read over whatever passes under it.
    Rectangle {
        x: name.x - Theme.tight
        y: name.y
        width: name.width + 2 * Theme.tight
        height: name.height
        visible: root.mine && name.visible
        radius: Theme.unit
        color: Theme.surface
    }

    Caption {
        id: name

        x: -Math.round(width / 2)
        y: Math.round(root.hangs ? halo.diameter / 2 : -halo.diameter / 2 - height)
        visible: root.named && root.seat.present && !root.jostled
        color: root.mine ? Theme.text : Theme.quietText
        font.pixelSize: root.isMarked ? Theme.headingSize : Theme.captionSize
        font.weight: Font.Bold
        wrapMode: Text.NoWrap
        text: shortName.elidedText

        // The ranking says it, and stays in the window.
        Accessible.name: ""
        Accessible.ignored: true
    }

    Imprint {
        id: coronet

        x: -width / 2
        y: root.hangs ? name.y + name.height : (root.named ? name.y + Theme.tight : -root.diameter / 2) - height
        visible: scale > 0
        scale: root.seat.leads ? 1 : 0
        stamp: root.crown

        Behavior on scale {
            NumberAnimation {
                duration: Theme.transition
                easing.type: Easing.OutBack
            }
        }
    }
}
