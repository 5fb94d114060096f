import QtQuick
import "../.."
import "../../controls"

// What a chain is worth, on a tilted badge, and a few large words about it.
Panel {
    id: root

    required property int points
    required property string words
    required property color ink
    required property real room

    width: label.x + label.width + Theme.inset
    height: Theme.buttonHeight
    radius: height / 2
    color: Qt.alpha(Theme.panel, 1)

    Slab {
        id: badge

        anchors.verticalCenter: parent.verticalCenter
        width: figure.width + 3 * Theme.unit
        height: root.height + Theme.unit
        rotation: -6
        ink: root.ink

        Heading {
            id: figure

            anchors.centerIn: parent
            anchors.verticalCenterOffset: -Theme.lip / 2
            color: Theme.powerCore
            font.pixelSize: Theme.figureSize
            text: `+${root.points}`

            Accessible.ignored: true
        }
    }

    Title {
        id: label

        x: badge.width + Theme.gap
        anchors.verticalCenter: parent.verticalCenter
        width: Math.min(natural.advanceWidth + 1, root.room - x - Theme.inset)
        font.pixelSize: 0.8 * Theme.figureSize
        minimumPixelSize: 0.7 * Theme.boardCaptionSize
        text: root.words

        Accessible.ignored: true
    }

    TextMetrics {
        id: natural

        font: label.font
        text: root.words
    }
}
