import QtQuick
import Conquer
import "../.."

// Draws one player's input: the line that their finger pulls, and their keyboard cursor.
Item {
    id: root

    required property DotsHand hand
    required property real cell
    required property DotsSeat seat
    required property color ink
    readonly property var chain: seat?.chain ?? []
    readonly property point tip: chain[chain.length - 1] ?? hand.cursor

    Strand {
        readonly property point from: Qt.point(root.tip.x + 0.5, root.tip.y + 0.5)
        readonly property real reach: Math.min(1, 1.1 / Math.hypot(root.hand.pull.x - from.x, root.hand.pull.y - from.y))

        places: root.hand.dragging && root.chain.length > 0 ? [from, Qt.point(from.x + reach * (root.hand.pull.x - from.x), from.y + reach * (root.hand.pull.y - from.y))] : []
        pitch: root.cell
        thickness: 0.3 * root.cell
        color: Theme.pieces[root.seat?.colour ?? 0]
    }

    Box {
        x: root.tip.x * root.cell
        y: root.tip.y * root.cell
        width: root.cell
        height: root.cell
        visible: root.seat !== null && App.usesKeys && root.enabled
        radius: root.cell / 4
        color: Theme.line
        border.color: root.ink
        border.width: Theme.stroke
    }
}
