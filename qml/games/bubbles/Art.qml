pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"

// The picture that stands for Bubbles: a shot lined up at the gap in a small grid.
Item {
    id: root

    readonly property var rows: [[1, 1, 4, 2], [1, 4, 2], [3, 0, 0, 2]]
    readonly property real cell: Math.max(1, Math.floor(width / rows[0].length))
    readonly property point from: Qt.point(0.9 * cell, 3.5 * cell)
    readonly property point to: Qt.point(2.5 * cell, 2.25 * cell)
    readonly property int dots: 2
    property int beat: dots

    Timer {
        interval: Theme.beat
        running: Theme.lively && root.visible
        repeat: true
        onTriggered: root.beat = (root.beat + 1) % (4 * root.dots)
        onRunningChanged: root.beat = root.dots
    }

    Repeater {
        model: root.rows.length

        Repeater {
            id: row

            required property int index

            model: root.rows[index]

            Bubble {
                required property int index
                required property int modelData

                x: Math.round((index + row.index % 2 / 2) * cell)
                y: Math.round(0.866 * row.index * cell)
                kind: modelData
                cell: root.cell
            }
        }
    }

    Repeater {
        model: root.dots

        Disc {
            required property int index
            readonly property real way: 0.38 + 0.2 * index

            centre: Qt.point(root.from.x + way * (root.to.x - root.from.x), root.from.y + way * (root.to.y - root.from.y))
            diameter: 0.16 * root.cell
            visible: index < root.beat
            color: shot.ink
        }
    }

    Disc {
        centre: root.to
        diameter: 0.86 * root.cell
        visible: root.beat >= root.dots
        color: Theme.none
        border.color: shot.ink
        border.width: Math.ceil(0.07 * root.cell)
    }

    Bubble {
        id: shot

        x: Math.round(root.from.x - cell / 2)
        y: Math.round(root.from.y - cell / 2)
        kind: BubblesModel.Yellow
        cell: root.cell
    }
}
