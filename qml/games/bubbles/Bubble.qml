import QtQuick
import Conquer
import "../.."
import "../../controls"

// One bubble in the middle of its cell. Its shape says what its colour says, and a special one is
// dark inside a bright rim. Every field is drawn from pictures of this.
Item {
    id: root

    required property int kind
    required property real cell
    readonly property bool isColour: kind >= BubblesModel.Red && kind <= BubblesModel.White
    readonly property bool isSpecial: kind >= BubblesModel.Lightning && kind <= BubblesModel.Star
    // Its rings and sparks have this colour too.
    readonly property color ink: isColour ? Theme.pieces[kind - BubblesModel.Red] : kind === BubblesModel.Lightning ? Theme.pieces[4] : kind === BubblesModel.Bomb ? Theme.blast : kind === BubblesModel.Star ? Theme.pieces[3] : kind === BubblesModel.Stone ? Theme.stone : Theme.quietText
    readonly property string bomb: "M2 14.5 a8.5 8.5 0 1 0 17 0 a8.5 8.5 0 1 0 -17 0 Z M13.6 6 L16 3.6 L21 8.6 L18.7 10.9 Z M19.2 2.6 a2.2 2.2 0 1 0 4.4 0 a2.2 2.2 0 1 0 -4.4 0 Z"
    readonly property string cracks: "M8 2.5 L11.5 9 L8 14 L10 21 M11.5 9 L17 11.5 L21.5 9 M17 11.5 L16.5 17.5 M8 14 L2.5 13"

    width: cell
    height: cell
    visible: kind > BubblesModel.None

    Piece {
        anchors.centerIn: parent
        visible: root.isColour
        colour: root.isColour ? root.kind - BubblesModel.Red : 0
        size: 2 * Math.round(0.54 * root.cell - 0.5)
    }

    Disc {
        id: body

        centre: Qt.point(root.cell / 2, root.cell / 2)
        diameter: 0.94 * root.cell
        visible: !root.isColour
        color: root.isSpecial ? Theme.powerCore : root.ink
        border.color: root.ink
        border.width: root.isSpecial ? Math.round(0.09 * width) : 0

        Icon {
            anchors.centerIn: parent
            anchors.alignWhenCentered: false
            size: body.width * (root.isSpecial ? 0.58 : 0.8)
            filled: root.kind !== BubblesModel.Stone
            weight: 1.8
            path: root.isColour ? "" : root.kind === BubblesModel.Lightning ? Icons.bolt : root.kind === BubblesModel.Bomb ? root.bomb : root.kind === BubblesModel.Star ? Icons.star : root.cracks
            color: root.kind === BubblesModel.Star ? root.ink : root.isSpecial ? Theme.powerMark : Theme.stoneMark
        }
    }
}
