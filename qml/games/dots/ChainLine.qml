import QtQuick
import Conquer
import "../.."

// The line through a chain's dots, outlined in its player's colour. It goes under the dots.
Item {
    id: root

    required property var cells
    required property real cell
    required property int colour
    required property color outline

    x: Math.floor(cell / 2)
    y: x

    Strand {
        places: root.cells
        pitch: root.cell
        thickness: 0.5 * root.cell
        color: root.outline
    }

    Scatter {
        x: -width / 2
        y: x
        width: 2 * Math.round(0.5 * root.cell)
        height: width
        places: root.cells
        pitch: root.cell
        source: Pieces.flat(Theme.tokens, root.colour, root.outline)
    }

    Strand {
        places: root.cells
        pitch: root.cell
        thickness: 0.3 * root.cell
        color: Theme.pieces[root.colour]
    }
}
