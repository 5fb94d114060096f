pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."

// The obstacles of a field, which this item covers.
Item {
    id: root

    // Each a BubblesArc.
    required property var arcs
    required property real cell
    property int chosen: -1

    Repeater {
        model: root.arcs.length

        Arc {
            required property int index
            readonly property BubblesArc arc: root.arcs[index] ?? null

            cell: root.cell
            centre: arc?.centre ?? Qt.point(0, 0)
            length: arc?.length ?? 0
            drawnLength: Math.max(1, arc?.usualLength ?? 0)
            rotation: arc?.angle ?? 0
            ink: index === root.chosen ? Theme.gold : Theme.spark
        }
    }
}
