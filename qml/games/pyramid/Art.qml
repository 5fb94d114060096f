pragma ComponentBehavior: Bound
import QtQuick
import "../.."

// The picture that stands for Pyramid: six cards, of which the top one turns up a new face.
Item {
    id: root

    readonly property list<string> faces: ["Sphinx", "Scarab", "Cobra", "Phoenix", "Fennec", "Djinn"]
    readonly property real cardWidth: Math.floor(0.32 * width)
    // Counts the faces that have been shown. At each half the card is seen edge on.
    property real turned: 0

    NumberTransition on turned {
        duration: 2 * Theme.flip
    }

    Timer {
        interval: Theme.notice
        running: Theme.lively && root.visible
        repeat: true
        onTriggered: root.turned = Math.round(root.turned) + 1
    }

    Repeater {
        model: [[-2, 0], [0, 0], [2, 0], [-1, 1], [1, 1]]

        CardBack {
            required property var modelData

            x: Math.round((root.width + (modelData[0] - 1) * width) / 2)
            y: Math.round(0.96 * root.height - height - 0.21 * modelData[1] * root.height)
            width: root.cardWidth
            height: Math.round(1.36 * width)
            covered: modelData[1] === 0
        }
    }

    Picture {
        id: top

        x: Math.round((root.width - width) / 2)
        y: Math.round(0.03 * root.height)
        width: Math.round(1.2 * root.cardWidth)
        height: Math.round(1.3 * width)
        name: root.faces[Math.round(root.turned) % root.faces.length]
        radius: Math.round(0.14 * width)
        rim: Theme.pieces[3]

        transform: Scale {
            origin.x: top.width / 2
            xScale: Math.abs(Math.cos(Math.PI * root.turned))
        }
    }
}
