pragma ComponentBehavior: Bound
import QtQuick
import ".."

// The gradient behind everything, with large soft discs that drift.
Rectangle {
    id: root

    property bool drifting: false
    property real turn: 0
    // For each disc: the centre of its orbit, in parts of the window, and its size.
    readonly property list<vector3d> orbits: [Qt.vector3d(0.92, 0.07, 0.62), Qt.vector3d(0.04, 0.88, 0.72), Qt.vector3d(1.0, 0.58, 0.3)]

    gradient: Gradient {
        GradientStop {
            position: 0
            color: Theme.backgroundTop
        }
        GradientStop {
            position: 1
            color: Theme.backgroundBottom
        }
    }

    // They move less than a pixel a step, so a few steps a second look smooth and cost little.
    Timer {
        interval: Theme.driftStep
        running: root.drifting
        repeat: true
        onTriggered: root.turn += 2 * Math.PI * interval / Theme.drift
    }

    Repeater {
        model: Theme.decorated ? root.orbits.length : 0

        Disc {
            required property int index
            readonly property vector3d orbit: root.orbits[index]
            readonly property real angle: (index % 2 ? -root.turn : root.turn) + 2 * index

            centre: Qt.point(orbit.x * root.width + 4 * Theme.unit * Math.cos(angle), orbit.y * root.height + 4 * Theme.unit * Math.sin(angle))
            diameter: orbit.z * Math.sqrt(root.width * root.height)
            color: Theme.discs[index]
        }
    }
}
