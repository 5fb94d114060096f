pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"

// A lost chain breaks into its links, which twist and drop away.
Fleeting {
    id: root

    required property real cell
    required property var cells
    required property color ink
    // The longest that it has shown. Its links are kept for the next.
    property int longest: 0

    y: progress * (2.4 * progress - 0.9) * cell
    opacity: 1 - progress * progress
    duration: Theme.flourish * 0.7
    onCellsChanged: longest = Math.max(longest, cells.length)
    Component.onCompleted: longest = cells.length

    Pool {
        wanted: root.longest

        Box {
            required property int index
            readonly property point one: root.cells[Math.max(0, index - 1)] ?? other
            readonly property point other: root.cells[index] ?? Qt.point(0, 0)
            readonly property real start: (one.x + other.x + 1) / 2 * root.cell - width / 2
            readonly property real angle: Math.atan2(other.y - one.y, other.x - one.x) * 180 / Math.PI
            readonly property real drift: visible ? (index % 2 ? 1 : -1) * root.progress : 0

            x: start + 0.4 * drift * root.cell
            y: (one.y + other.y + 1) / 2 * root.cell - radius
            width: Math.round(0.5 * root.cell) + height
            height: 2 * radius
            visible: index < root.cells.length
            radius: Math.round(0.12 * root.cell)
            rotation: angle + 115 * drift
            color: root.ink
            border.color: Theme.text
            border.width: Theme.hairline
        }
    }
}
