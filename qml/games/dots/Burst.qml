pragma ComponentBehavior: Bound
import QtQuick

// Pops cleared dots. Each cell keeps its Pop, so that a clear makes nothing.
Item {
    id: root

    required property int columns
    required property int rows
    required property real cell

    function play(cells: var, ink: color): void {
        for (const cleared of cells)
            (pops.itemAt(cleared.y * root.columns + cleared.x) as Pop)?.play(ink);
    }

    Repeater {
        id: pops

        model: root.columns * root.rows

        Pop {
            required property int index

            centre: Qt.point((index % root.columns + 0.5) * root.cell, (Math.floor(index / root.columns) + 0.5) * root.cell)
            cell: root.cell
        }
    }
}
