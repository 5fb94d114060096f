import QtQuick

// A Disc for a large one whose size changes with every frame, which is then cheaper to draw.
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
