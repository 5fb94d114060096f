pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"

// A special bubble going off.
Fleeting {
    id: root

    required property int kind
    required property point at
    required property real cell
    required property real columns
    readonly property real spread: 1 - Math.pow(1 - progress, 3)
    readonly property point centre: Qt.point(at.x * cell, at.y * cell)

    duration: 1.3 * Theme.burst

    Swell {
        visible: root.kind === BubblesModel.Bomb
        centre: root.centre
        diameter: root.cell * (1 + 2.8 * root.spread)
        color: Qt.alpha(Theme.blast, 0.7 * Math.pow(1 - root.progress, 2))
        border.color: Qt.alpha(Theme.blast, 1 - root.progress)
        border.width: Math.ceil(0.25 * root.cell * (1 - root.progress))
    }

    Later {
        wanted: root.kind === BubblesModel.Lightning
        visible: wanted

        Arc {
            cell: root.cell
            centre: Qt.point(root.columns / 2, root.at.y)
            length: root.columns
            // Turned over, it looks like another bolt.
            rotation: Math.floor(root.progress * root.duration / Theme.flicker) % 2 * 180
            jags: [-0.3, 0.2, -0.1, 0.34, -0.24, 0.08, 0.2]
            opacity: Math.min(1, 2.5 * (1 - root.progress))
        }
    }

    Icon {
        x: root.centre.x - size / 2
        y: root.centre.y - size / 2
        size: 3 * root.cell
        visible: root.kind === BubblesModel.Star
        scale: 0.3 + 0.7 * root.spread
        rotation: 72 * root.spread
        filled: true
        path: Icons.star
        color: Theme.pieces[3]
        opacity: 1 - root.progress
    }
}
