pragma ComponentBehavior: Bound
import QtQuick
import "../../controls"

// The line through a chain's dots, outlined in its player's colour. It goes under the dots.
Item {
    id: root

    required property var cells
    required property real cell
    required property color ink
    required property color outline
    // Its parts are made eight at a time and kept, so that a new link costs no frame.
    property int batches: 1

    function middle(at: int): point {
        const held = root.cells[Math.max(0, at)] ?? Qt.point(0, 0);
        return Qt.point(held.x + 0.5, held.y + 0.5);
    }

    onCellsChanged: batches = Math.max(batches, Math.ceil(cells.length / 8))

    Repeater {
        model: 8 * root.batches

        Link {
            required property int index

            visible: index < root.cells.length
            from: root.middle(index - 1)
            to: root.middle(index)
            cell: root.cell
            thickness: 0.42
            color: root.outline
        }
    }

    Repeater {
        model: 8 * root.batches

        Disc {
            required property int index

            visible: index < root.cells.length
            centre: Qt.point(root.middle(index).x * root.cell, root.middle(index).y * root.cell)
            diameter: 2 * Math.round(0.48 * root.cell)
            color: root.outline
        }
    }

    Repeater {
        model: 8 * root.batches

        Link {
            required property int index

            visible: index < root.cells.length
            from: root.middle(index - 1)
            to: root.middle(index)
            cell: root.cell
            thickness: 0.23
            color: root.ink
        }
    }
}
