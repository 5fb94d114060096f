pragma ComponentBehavior: Bound
import QtQuick
import ".."

// One shower of pieces, which shrink away as they near a clearing and so never cross its words.
Item {
    id: root

    property list<rect> clearings
    // Where nothing may move, the pieces hang in the air.
    property real progress: Theme.still ? 0.42 : 0

    // The same scatter every time, from 0 to 1.
    function scatter(piece: int, trait: int): real {
        return Math.abs(Math.sin(piece * 12.9898 + trait * 78.233) * 43758.5453) % 1;
    }

    // From 0 in a clearing to 1 well away from them all.
    function freedom(at: point): real {
        let nearest = Theme.iconSize;
        for (let index = 0; index < root.clearings.length; ++index) {
            const box = root.clearings[index];
            nearest = Math.min(nearest, Math.max(0, box.left - at.x, at.x - box.right, box.top - at.y, at.y - box.bottom));
        }
        return nearest / Theme.iconSize;
    }

    visible: progress < 1

    NumberAnimation on progress {
        running: !Theme.still
        to: 1
        duration: Theme.confetti
    }

    Repeater {
        model: 64

        Rectangle {
            required property int index
            readonly property real fallen: root.progress * (0.5 + root.progress) * (0.7 + root.scatter(index, 1)) - 0.3 * root.scatter(index, 2)

            x: root.scatter(index, 3) * root.width + 2 * Theme.unit * Math.sin(index + 8 * root.progress)
            y: fallen * root.height
            width: Theme.unit * (1.1 + root.scatter(index, 4))
            height: 0.75 * Theme.unit
            radius: height / 3
            rotation: 360 * (root.scatter(index, 5) + (index % 2 ? 2 : -2) * root.progress)
            scale: root.freedom(Qt.point(x, y))
            color: Theme.pieces[index % 7]
            opacity: Math.min(1, 4 * (1 - root.progress))
        }
    }
}
