import QtQuick
import Conquer
import ".."

// Shapes in SVG, in this item's own coordinates, drawn once for its size. Unlike a Shape, it is
// smooth without multisampling. `ink` is what currentColor is in them.
DrawnLayers {
    required property string elements

    opacity: ink.a
    ink: Theme.text
    svg: `<svg viewBox="0 0 ${width} ${height}" stroke-linecap="round" stroke-linejoin="round">${elements}</svg>`
}
