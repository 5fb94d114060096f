pragma ComponentBehavior: Bound
import QtQuick
import "../.."
import "../../controls"

// The line through a chain's dots, outlined in its player's colour. It goes under the dots.
Item {
    id: root

    required property var cells
    required property real cell
    required property int colour
    required property color outline
    readonly property color ink: Theme.pieces[colour]
    readonly property url halo: Pieces.flat(Theme.tokens, colour, outline)
    // Its parts are made eight at a time and kept, so that a new link costs no frame.
    property int batches: 1
    readonly property var middles: Array.from(cells).map(held => Qt.point(held.x + 0.5, held.y + 0.5))
    readonly property point nowhere: Qt.point(0, 0)

    onCellsChanged: batches = Math.max(batches, Math.ceil(cells.length / 8))

    Pool {
        wanted: 8 * root.batches

        Link {
            required property int index

            visible: index < root.middles.length
            from: root.middles[Math.max(0, index - 1)] ?? root.nowhere
            to: root.middles[index] ?? root.nowhere
            cell: root.cell
            thickness: 0.5
            color: root.outline
        }
    }

    Pool {
        wanted: 8 * root.batches

        Piece {
            required property int index
            readonly property point middle: root.middles[index] ?? root.nowhere

            visible: index < root.middles.length
            x: Math.round(middle.x * root.cell - width / 2)
            y: Math.round(middle.y * root.cell - width / 2)
            colour: root.colour
            size: 2 * Math.round(0.5 * root.cell)
            source: root.halo
        }
    }

    Pool {
        wanted: 8 * root.batches

        Link {
            required property int index

            visible: index < root.middles.length
            from: root.middles[Math.max(0, index - 1)] ?? root.nowhere
            to: root.middles[index] ?? root.nowhere
            cell: root.cell
            thickness: 0.3
            color: root.ink
        }
    }
}
