import QtQuick
import Conquer
import "../.."
import "../../controls"

// The dots of a clear, which fade as they shrink.
Fleeting {
    id: root

    required property real cell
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
