import QtQuick
import Conquer
import ".."

// Shapes in SVG, in this item's own coordinates, drawn once for its size. Unlike a Shape, it is
// smooth without multisampling.
DrawnImage {
    required property string elements
    // What currentColor is in them.
    property color ink: Theme.text

    opacity: ink.a
    source: App.skin.drawing("", {
        svg: `<svg viewBox="0 0 ${width} ${height}" stroke-linecap="round" stroke-linejoin="round">${elements}</svg>`,
        ink: String(ink)
    })
}
