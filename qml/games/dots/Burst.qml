pragma ComponentBehavior: Bound
import QtQuick
import "../.."
import "../../controls"

// Cleared dots fade as they shrink, and the points float up from the last of them.
Fleeting {
    id: root

    required property var cells
    required property color scorer
    readonly property real pop: Math.min(1, progress * Theme.flourish / Math.max(1, Theme.burst))
    readonly property point last: cells[cells.length - 1]

    duration: Theme.flourish

    Repeater {
        model: root.pop < 1 ? root.cells : []

        Disc {
            required property point modelData

            centre: Qt.point((modelData.x + 0.5) * root.cell, (modelData.y + 0.5) * root.cell)
            diameter: 0.9 * root.cell * (1 - root.pop * root.pop)
            opacity: 1 - root.pop
            color: root.ink
        }
    }

    // On the corner between four dots, so that it hides none of them.
    Title {
        x: Math.max(1, root.last.x) * root.cell - width / 2
        y: (Math.max(1, root.last.y) - 0.4 * root.progress + 0.2) * root.cell - height / 2
        opacity: Math.min(1, 3 * (1 - root.progress))
        color: root.scorer
        style: Text.Raised
        styleColor: Theme.surface
        fontSizeMode: Text.FixedSize
        font.pixelSize: root.cell * 0.5
        text: "+" + root.cells.length

        Accessible.ignored: true
    }
}
