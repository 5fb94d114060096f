import QtQuick
import Conquer
import "../.."
import "../../controls"

// A rival who is out of view, small, at the edge and with an arrow. Red means that they could eat me.
ArenaAnchor {
    id: root

    // It would lie on another, which matters more.
    property bool covered: false
    readonly property real spacing: 4 * Theme.unit
    readonly property ArenaSeat seat: number < view.arena.seatCount ? view.arena.seat(number) : null
    readonly property color ink: seat?.threat ? Theme.bad : seat?.leads ? Theme.gold : Theme.text

    part: ArenaAnchor.RivalPointer
    reach: 3 * Theme.unit
    z: 3
    opacity: covered ? 0 : 1

    Box {
        x: 0.9 * Theme.unit
        y: -height / 2
        width: 1.4 * Theme.unit
        height: width
        rotation: 45
        color: root.ink
    }

    Disc {
        diameter: 3.5 * Theme.unit
        color: Theme.surface
        border.color: root.ink
        border.width: Theme.stroke - Theme.hairline
    }

    Character {
        x: -width / 2
        y: x
        size: 3 * Theme.unit
        rotation: -root.rotation
        character: root.seat?.player?.character ?? 0
    }
}
