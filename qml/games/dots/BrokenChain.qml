pragma ComponentBehavior: Bound
import QtQuick
import "../.."

// A lost chain breaks into its links, which twist and drop away.
BoardEffect {
    id: root

    required property var cells

    duration: Theme.flourish * 0.7

    Repeater {
        model: root.playing ? root.cells.length : 0

        Link {
            required property int index
            readonly property point one: root.cells[Math.max(0, index - 1)]
            readonly property point other: root.cells[index]
            readonly property real side: index % 2 ? 1 : -1
            readonly property real angle: Math.atan2(other.y - one.y, other.x - one.x) + 2 * side * root.progress
            readonly property point middle: Qt.point((one.x + other.x + 1) / 2 + 0.4 * side * root.progress, (one.y + other.y + 1) / 2 + root.progress * (2.4 * root.progress - 0.9))

            from: Qt.point(middle.x - 0.25 * Math.cos(angle), middle.y - 0.25 * Math.sin(angle))
            to: Qt.point(middle.x + 0.25 * Math.cos(angle), middle.y + 0.25 * Math.sin(angle))
            cell: root.cell
            thickness: 0.24
            opacity: 1 - root.progress * root.progress
            color: root.ink
            border.color: Theme.text
            border.width: Theme.hairline
        }
    }
}
