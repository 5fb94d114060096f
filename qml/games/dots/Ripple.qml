import QtQuick
import "../../controls"

// Spreads from a dot as it joins a chain.
BoardEffect {
    id: root

    required property point at

    Disc {
        centre: Qt.point((root.at.x + 0.5) * root.cell, (root.at.y + 0.5) * root.cell)
        diameter: 1.6 * root.cell
        scale: (1 + Math.sqrt(root.progress)) / 2
        color: root.ink
        opacity: 0.5 * (1 - root.progress)
    }
}
