import QtQuick
import "../../controls"

// Spreads from a dot as it joins a chain.
BoardEffect {
    id: root

    required property point at

    Swell {
        centre: Qt.point((root.at.x + 0.5) * root.cell, (root.at.y + 0.5) * root.cell)
        diameter: 0.8 * root.cell * (1 + Math.sqrt(root.progress))
        color: root.ink
        opacity: 0.5 * (1 - root.progress)
    }
}
