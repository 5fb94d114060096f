pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."

// The picture that stands for Dots: a chain that draws itself across a small board.
Item {
    id: root

    readonly property int side: 3
    readonly property list<int> colours: [1, 1, 0, 3, 1, 1, 2, 0, 1]
    readonly property var path: Array.of(0, 1, 4, 5, 8).map(at => Qt.point(at % side, Math.floor(at / side)))
    readonly property real cell: Math.max(1, Math.floor(width / side))
    property int beat: path.length

    Timer {
        interval: Theme.beat
        running: Theme.lively && root.visible
        repeat: true
        onTriggered: root.beat = (root.beat + 1) % (2 * root.path.length + 1)
        onRunningChanged: root.beat = root.path.length
    }

    ChainLine {
        cells: root.path.slice(0, root.beat)
        cell: root.cell
        colour: root.colours[0]
        outline: Theme.text
    }

    Repeater {
        model: root.colours.length

        Dot {
            required property int index

            x: index % root.side * cell
            y: Math.floor(index / root.side) * cell
            cell: root.cell
            colour: root.colours[index]
            swollen: root.path.slice(0, root.beat).some(at => at.y * root.side + at.x === index)
            power: index === 6 ? DotsModel.Freeze : DotsModel.None
        }
    }
}
