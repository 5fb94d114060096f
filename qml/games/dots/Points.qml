import QtQuick
import "../.."
import "../../controls"

// The points for a clear float up from the last of its dots.
Fleeting {
    id: root

    required property real cell
    required property point at
    required property int points
    required property color ink

    duration: Theme.flourish

    // On the corner between four dots, so that it hides none of them.
    Title {
        readonly property real start: (Math.max(1, root.at.y) + 0.2) * root.cell - height / 2
        // More points are larger. Each size of font would have to be loaded.
        readonly property real share: Math.min(1, 0.5 + 0.08 * Math.sqrt(root.points))

        x: Math.max(1, root.at.x) * root.cell - width / 2
        y: start - 0.4 * root.progress * root.cell
        // It shrinks away, because the software renderer is slow to draw text that is fading.
        scale: share * Math.sqrt(Math.min(1, 5 * (1 - root.progress)))
        color: root.ink
        style: Text.Outline
        styleColor: Theme.well
        fontSizeMode: Text.FixedSize
        font.pixelSize: root.cell
        text: "+" + root.points

        Accessible.ignored: true
    }
}
