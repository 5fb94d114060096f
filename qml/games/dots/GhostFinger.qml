import QtQuick
import "../.."
import "../../controls"

// A ghost of a finger that shows the way, from dot to dot. With reduced motion it marks the start.
Disc {
    id: root

    required property real cell
    // Pairs of column and row.
    required property var trail
    // In steps along the trail, with a rest before and after.
    property real along
    readonly property real place: sweep.running ? Math.max(0, Math.min(trail.length - 1, along)) : 0
    readonly property var from: trail[Math.floor(place)]
    readonly property var to: trail[Math.ceil(place)]

    function between(axis: int): real {
        return (root.from[axis] + (root.to[axis] - root.from[axis]) * (root.place % 1) + 0.5) * root.cell;
    }

    centre: Qt.point(between(0), between(1))
    diameter: 0.94 * cell
    z: 2
    color: Qt.alpha(Theme.text, 0.2)
    border.color: Theme.text
    border.width: Theme.stroke

    NumberAnimation on along {
        id: sweep

        running: Theme.lively && root.visible
        from: -1
        to: root.trail.length
        duration: (root.trail.length + 1) * Theme.beat
        loops: Animation.Infinite
    }
}
