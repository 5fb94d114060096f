import QtQuick
import Conquer
import "../.."

// The dots of a clear, which fade as they shrink.
BoardEffect {
    id: root

    required property var cells
    required property int colour

    Scatter {
        x: Math.floor((root.cell - width) / 2)
        y: x
        width: 2 * Math.round(0.45 * root.cell)
        height: width
        opacity: 1 - root.progress
        source: Pieces.plain[root.colour]
        places: root.cells
        pitch: root.cell
        copyScale: 1 - root.progress * root.progress
    }
}
