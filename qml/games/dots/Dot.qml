pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"

// One dot in the middle of its cell. Its shape says what its colour says.
Item {
    id: root

    required property int colour
    required property real cell
    property int power: DotsModel.None
    property bool swollen: false
    readonly property real restDiameter: 2 * Math.round(0.35 * cell)
    readonly property real diameter: swollen ? 2 * Math.round(0.39 * cell) : restDiameter

    width: cell
    height: cell

    Rectangle {
        anchors.centerIn: parent
        width: root.diameter
        height: width
        radius: width / 2
        color: root.power === DotsModel.None ? Theme.pieces[root.colour] : Theme.powerCore
        border.color: Theme.pieces[root.colour]
        border.width: root.power === DotsModel.None ? 0 : Math.round(0.17 * width)

        Icon {
            anchors.centerIn: parent
            size: root.restDiameter * (filled ? 0.36 : 0.52)
            // A new size would have its path worked out again.
            scale: root.diameter / Math.max(1, root.restDiameter)
            filled: root.power === DotsModel.None
            weight: 2.8
            path: filled ? Theme.pieceShapes[root.colour] : root.power === DotsModel.Freeze ? Icons.freeze : Icons.confuse
            color: filled ? Theme.pieceMark : Theme.powerMark
        }

        // A power-up wears its colour's shape on its shoulder.
        Repeater {
            model: root.power === DotsModel.None ? 0 : 1

            Rectangle {
                x: 0.66 * root.diameter
                y: x
                width: 0.44 * root.diameter
                height: width
                radius: width / 2
                color: Theme.pieces[root.colour]

                Icon {
                    anchors.centerIn: parent
                    size: 0.6 * parent.width
                    filled: true
                    path: Theme.pieceShapes[root.colour]
                    color: Theme.powerCore
                }
            }
        }
    }
}
