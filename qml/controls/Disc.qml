import QtQuick
import Conquer

// A circle, placed by its centre.
Box {
    property point centre
    property real diameter

    // On whole pixels, where it is sharp.
    x: Math.round(centre.x - radius)
    y: Math.round(centre.y - radius)
    width: 2 * radius
    height: 2 * radius
    radius: Math.round(diameter / 2)
}
