import QtQuick
import Conquer

// A straight line with round ends, between two points given in cells.
Box {
    id: root

    required property point from
    required property point to
    required property real cell
    required property real thickness
    // The software renderer is slow to draw a turned rectangle, and most links need no turning.
    readonly property bool upright: from.x === to.x
    readonly property bool slanted: !upright && from.y !== to.y
    readonly property real length: Math.round(Math.hypot(to.x - from.x, to.y - from.y) * cell) + 2 * radius

    x: Math.round((from.x + to.x) / 2 * cell - width / 2)
    y: Math.round((from.y + to.y) / 2 * cell - height / 2)
    width: upright ? 2 * radius : length
    height: upright ? length : 2 * radius
    radius: Math.round(thickness * cell / 2)
    rotation: slanted ? Math.atan2(to.y - from.y, to.x - from.x) * 180 / Math.PI : 0
}
