import QtQuick
import "../../controls"

// Spreads from a dot as it joins a chain.
Fleeting {
    id: root

    required property real cell
    required property point at
    required property color ink

    Disc {
        centre: Qt.point((root.at.x + 0.5) * root.cell, (root.at.y + 0.5) * root.cell)
        diameter: 1.6 * root.cell
        color: root.ink
        scale: 1 - 0.45 * (1 - root.progress) ** 3
        opacity: 0.5 * (1 - root.progress)
    }
}
