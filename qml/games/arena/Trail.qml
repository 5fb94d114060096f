pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."

// The comet's tail behind a circle that has extra speed. It belongs in the circle.
Repeater {
    id: root

    required property ArenaView view
    required property int seat
    required property real diameter
    required property color ink
    required property int puffs

    model: puffs

    ArenaAnchor {
        id: puff

        required property int index
        readonly property real along: (index + 1) / root.puffs

        view: root.view
        part: ArenaAnchor.Trail
        number: root.seat
        reach: along * (1.3 - 0.3 * along) * (0.6 + 0.08 * root.puffs) * root.diameter

        // Scaled, so that all puffs of a colour share one picture.
        Box {
            x: -radius
            y: -radius
            width: 2 * radius
            height: width
            radius: 1.5 * Theme.unit
            scale: (0.51 - 0.36 * puff.along) * root.diameter / radius
            color: Qt.alpha(root.ink, 0.3 - 0.015 * root.puffs)
        }
    }
}
