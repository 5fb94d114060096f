pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import ".."

// One shower of pieces, which shrink away as they near a clearing and so never cross its words.
Item {
    id: root

    property list<rect> clearings
    // In plain numbers, which are many times quicker to read for each piece in each frame.
    readonly property var boxes: Array.from(clearings).map(box => [box.left, box.right, box.top, box.bottom])
    readonly property real far: Theme.iconSize
    // Where nothing may move, the pieces hang in the air.
    property real progress: Theme.still ? 0.42 : 0
    readonly property real fallen: progress * (0.5 + progress)
    readonly property real sway: 2 * Theme.unit

    // The same scatter every time, from 0 to 1.
    function scatter(piece: int, trait: int): real {
        return Math.abs(Math.sin(piece * 12.9898 + trait * 78.233) * 43758.5453) % 1;
    }

    // From 0 in a clearing to 1 well away from them all.
    function freedom(x: real, y: real): real {
        let nearest = root.far;
        for (let at = 0; at < root.boxes.length; ++at) {
            const box = root.boxes[at];
            nearest = Math.min(nearest, Math.max(0, box[0] - x, x - box[1], box[2] - y, y - box[3]));
        }
        return nearest / root.far;
    }

    opacity: Math.min(1, 4 * (1 - progress))
    visible: progress < 1

    NumberAnimation on progress {
        running: !Theme.still
        to: 1
        duration: Theme.confetti
    }

    Repeater {
        model: 64

        Box {
            required property int index
            readonly property real pace: 0.7 + root.scatter(index, 1)
            readonly property real delay: 0.3 * root.scatter(index, 2)
            readonly property real lane: root.scatter(index, 3) * root.width
            readonly property real tilt: 360 * root.scatter(index, 5)

            x: lane + root.sway * Math.sin(index + 8 * root.progress)
            y: (root.fallen * pace - delay) * root.height
            width: Theme.unit * (1.1 + root.scatter(index, 4))
            height: 0.75 * Theme.unit
            radius: height / 3
            rotation: tilt + (index % 2 ? 720 : -720) * root.progress
            scale: root.freedom(x, y)
            color: Theme.pieces[index % 7]
        }
    }
}
