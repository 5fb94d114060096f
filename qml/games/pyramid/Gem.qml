import QtQuick
import "../.."
import "../../controls"

// A badge with a cost, an attack or a health. Each of the three has its own shape.
Glyph {
    id: root

    required property int figure
    // Above 0 if it is more than is printed, and below if it is less.
    property int change: 0

    color: name === "dust" ? Qt.darker(Theme.pieces[4], 1.6) : change > 0 ? Theme.pieces[1] : change < 0 ? Qt.darker(Theme.pieces[0], 1.5) : Theme.pieces[name === "attack" ? 3 : 0]

    // A cost lies on the picture, which may have its colour.
    Icon {
        visible: root.name === "dust"
        path: root.path
        size: root.size
        weight: 1.4
        color: Theme.powerMark
    }

    Lettering {
        y: root.name === "health" ? -0.03 * root.size : 0
        width: root.width
        height: root.height
        color: root.name === "dust" || root.change < 0 ? Theme.powerMark : Theme.powerCore
        size: root.size * (root.figure > 9 ? 0.52 : root.name === "health" ? 0.6 : 0.66)
        text: root.figure
    }
}
