import QtQuick

// A circle, placed by its centre.
Rectangle {
    property point centre
    property real diameter

    // Whole and even, or the software renderer leaves seams between its quarters.
    x: Math.round(centre.x - radius)
    y: Math.round(centre.y - radius)
    width: 2 * radius
    height: 2 * radius
    radius: Math.round(diameter / 2)
}
