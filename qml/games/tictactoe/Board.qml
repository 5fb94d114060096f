pragma ComponentBehavior: Bound
import QtQuick
import "../.."

// The grid, its marks and the winning line. It takes no input: see Match.
Rectangle {
    id: root

    required property real side
    required property list<int> cells
    property list<int> line
    readonly property real cell: Math.max(1, Math.floor(side / 3.3))
    readonly property real rim: Math.round(0.15 * cell)
    // How many marks are still being drawn.
    property int pens: 0
    readonly property bool isWon: line.length > 0 && pens === 0

    signal penDown

    function draw(cell: int, wait: int): void {
        (squares.itemAt(cell) as Square)?.draw(wait);
    }

    function middleOf(cell: int): point {
        return Qt.point(root.rim + (cell % 3 + 0.5) * root.cell, root.rim + (Math.floor(cell / 3) + 0.5) * root.cell);
    }

    // The line runs a little past the marks at its ends.
    function beyond(end: int, other: int): point {
        const [at, from] = [root.middleOf(end), root.middleOf(other)];
        return Qt.point(at.x + 0.2 * (at.x - from.x), at.y + 0.2 * (at.y - from.y));
    }

    width: 3 * cell + 2 * rim
    height: width
    radius: Math.min(Theme.largeRadius, 0.4 * cell)
    color: Theme.none

    Repeater {
        model: 4

        // As a hand would draw it, a little askew.
        Stroke {
            required property int index
            readonly property real across: root.rim + (index % 2 + 1) * root.cell
            readonly property real lean: [0.02, -0.012, -0.018, 0.014][index] * root.cell

            from: index < 2 ? Qt.point(across + lean, root.rim) : Qt.point(root.rim, across + lean)
            to: index < 2 ? Qt.point(across - lean, root.rim + 3 * root.cell) : Qt.point(root.rim + 3 * root.cell, across - lean)
            ink: Theme.text
            weight: 0.058 * root.cell
        }
    }

    Repeater {
        id: squares

        model: 9

        Square {
            required property int index
            readonly property int placeInLine: Array.from(root.line).indexOf(index)

            x: root.rim + index % 3 * root.cell
            y: root.rim + Math.floor(index / 3) * root.cell
            width: root.cell
            height: root.cell
            seat: root.cells[index] ?? -1
            faded: root.isWon && placeInLine < 0
            struck: placeInLine >= 0 && strike.progress > 0.4 * placeInLine
            onBusyChanged: root.pens += busy ? 1 : -1
            onPenDown: root.penDown()
        }
    }

    // Thinner than a mark, or it would hide one stroke of each X on a diagonal.
    Stroke {
        id: strike

        from: root.beyond(root.line[0] ?? 0, root.line[2] ?? 0)
        to: root.beyond(root.line[2] ?? 0, root.line[0] ?? 0)
        ink: Theme.gold
        weight: 0.05 * root.cell
        progress: root.isWon ? 1 : 0

        Behavior on progress {
            enabled: root.line.length > 0

            NumberAnimation {
                duration: Theme.transition
                easing.type: Easing.OutCubic
            }
        }
    }
}
