pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."

// A small pyramid in some shape, with the cards that it uncovers in gold.
Item {
    id: root

    // Each with `across`, `tier` and `covered`, from the bottom.
    required property var cards
    readonly property real cardWidth: Math.floor(Math.min(width / 4, height / 2.5))

    Repeater {
        model: root.cards

        Box {
            required property var modelData

            x: Math.round((root.width + (modelData.across - 1) * width) / 2)
            y: Math.round(root.height / 2 + (1 - modelData.tier) * 0.42 * height - height / 2)
            width: root.cardWidth
            height: Math.round(1.36 * width)
            radius: 0.2 * width
            color: modelData.covered ? Qt.tint(Theme.line, Qt.alpha(Theme.cardBackMark, Theme.dimmed)) : Theme.pieces[3]
            border.color: Theme.surface
            border.width: Theme.hairline
        }
    }
}
