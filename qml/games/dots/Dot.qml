import QtQuick
import Conquer
import "../.."

// One dot in the middle of its cell. Its colour may be a DotsModel.Piece.
Item {
    id: root

    required property int colour
    required property real cell
    property int power: DotsModel.None
    property bool swollen: false
    // From afar, smaller dots let a chain stand out.
    property bool distant: false
    readonly property int diameter: 2 * Math.round((swollen ? 0.45 : distant ? 0.37 : 0.41) * cell)

    width: cell
    height: cell

    DrawnImage {
        x: Math.floor((root.cell - root.diameter) / 2)
        y: x
        width: root.diameter
        height: root.diameter
        source: root.colour >= DotsModel.Anchor ? App.skin.drawing(Theme.skin, {
            layers: [`games/dots/art/${["anchor", "rock", "ice"][root.colour - DotsModel.Anchor]}.svg`]
        }) : root.power === DotsModel.None ? Pieces.plain[root.colour] : Pieces.powered(Theme.tokens, root.colour, root.power === DotsModel.Freeze ? Icons.freeze : Icons.confuse)
    }
}
