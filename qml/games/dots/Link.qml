import QtQuick

// A straight line with round ends, between two points given in cells.
Rectangle {
    id: root

    required property point from
    required property point to
    required property real cell
    required property real thickness

    x: (from.x + to.x) / 2 * cell - width / 2
    y: (from.y + to.y) / 2 * cell - height / 2
    width: Math.hypot(to.x - from.x, to.y - from.y) * cell + height
    height: 2 * Math.round(thickness * cell / 2)
    radius: height / 2
    rotation: Math.atan2(to.y - from.y, to.x - from.x) * 180 / Math.PI
    antialiasing: true
}
