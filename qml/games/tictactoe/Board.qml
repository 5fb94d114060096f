pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."

// The grid, its marks and the winning line. It takes no input: see Match.
Box {
    id: root

    required property real side
    // An array of seats. The lists here are arrays, since Qt 6.4 copies a list<int> for each look at it.
    required property var cells
    property var line: []
    // These four are the model's `side`, `owners`, `openBoards` and `last`.
    property int count: 3
    property var owners: []
    property var openBoards: []
    property int last: -1
    readonly property real cell: Math.max(1, Math.floor(side / (count + 0.3)))
    readonly property real rim: Math.round(0.15 * cell)
    readonly property real third: count * cell / 3
    readonly property real gutter: Math.round(0.17 * cell)
    // From one square to the next. A small board draws its squares together, clear of its edge.
    readonly property real pitch: isUltimate ? cell - gutter : cell
    readonly property bool isUltimate: owners.length > 0
    // How many marks are still being drawn.
    property int pens: 0
    readonly property bool isDrawing: pens > 0
    readonly property bool isWon: line.length > 0 && !isDrawing

    signal penDown

    function squareAt(cell: int): Square {
        return squares.made[cell] ?? (squares.made[cell] = square.createObject(squares, {
                index: cell,
                seat: root.cells[cell] ?? -1
            }));
    }

    function showMarks(): void {
        const seats = root.cells;
        const shown = squares.shown;
        for (let cell = Math.max(seats.length, shown.length) - 1; cell >= 0; --cell) {
            const seat = seats[cell] ?? -1;
            if (seat !== (shown[cell] ?? -1))
                root.squareAt(cell).seat = shown[cell] = seat;
        }
    }

    function draw(cell: int, wait: int): void {
        root.squareAt(cell).draw(wait);
    }

    function middleOf(cell: int): point {
        return Qt.point(root.along(cell % root.count), root.along(Math.floor(cell / root.count)));
    }

    // To the middle of a column or a row.
    function along(at: int): real {
        return root.rim + (at + 0.5) * root.cell - (at % 3 - 1) * (root.cell - root.pitch);
    }

    // The line runs a little past the marks at its ends.
    function beyond(end: int, other: int): point {
        const [at, from] = [root.middleOf(end), root.middleOf(other)];
        const extra = 0.4 / Math.max(2, root.line.length - 1);
        return Qt.point(at.x + extra * (at.x - from.x), at.y + extra * (at.y - from.y));
    }

    width: count * cell + 2 * rim
    height: width
    radius: Math.min(Theme.largeRadius, 0.4 * cell)
    color: Theme.none
    onCellsChanged: showMarks()
    Component.onCompleted: showMarks()

    // Each small board has a ground: lit if it is open, and in its winner's colour once it is won.
    Repeater {
        model: root.isUltimate ? 9 : 0

        Box {
            required property int index
            readonly property bool isOpen: (root.openBoards[index] ?? false) && !root.isDrawing
            readonly property int owner: root.owners[index] ?? -1

            x: root.rim + index % 3 * root.third + root.gutter
            y: root.rim + Math.floor(index / 3) * root.third + root.gutter
            width: root.third - 2 * root.gutter
            height: width
            radius: 0.36 * root.cell
            color: owner >= 0 ? Theme.marks[owner] ?? Theme.line : isOpen ? Qt.tint(Theme.well, Qt.alpha(Theme.accent, 0.16)) : Theme.panel
            border.color: Theme.dark ? Theme.accent : Theme.gold
            border.width: isOpen ? Math.ceil(0.07 * root.cell) : 0
        }
    }

    // The fine lines. In Ultimate each small board has its own.
    Repeater {
        model: root.isUltimate ? 36 : root.count > 3 ? 2 * (root.count + 1) : 0

        Box {
            required property int index
            readonly property int board: Math.floor(index / 4)
            readonly property bool upright: index % 2 === 0
            readonly property real across: root.isUltimate ? Math.round(root.third / 2 + (Math.floor(index % 4 / 2) - 0.5) * root.pitch) : Math.floor(index / 2) * root.cell
            readonly property real margin: root.isUltimate ? 2 * root.gutter : 0
            readonly property real span: (root.isUltimate ? 3 : root.count) * root.cell - 2 * margin

            x: root.rim + (root.isUltimate ? board % 3 * root.third : 0) + (upright ? across : margin)
            y: root.rim + (root.isUltimate ? Math.floor(board / 3) * root.third : 0) + (upright ? margin : across)
            width: upright ? Theme.hairline : span
            height: upright ? span : Theme.hairline
            visible: !root.isUltimate || root.owners[board] < 0
            color: Qt.alpha(Theme.text, Theme.dimmed)
        }
    }

    Box {
        x: root.along(root.last % root.count) - width / 2
        y: root.along(Math.floor(root.last / root.count)) - height / 2
        width: Math.round(0.92 * root.pitch)
        height: width
        visible: root.last >= 0 && root.line.length === 0
        radius: 0.2 * root.cell
        color: Qt.alpha(Theme.text, 0.2)
    }

    Repeater {
        model: root.count === 3 || root.isUltimate ? 4 : 0

        // A little askew, as a hand would draw it, unless small boards lie along it.
        Stroke {
            required property int index
            readonly property real across: root.rim + (index % 2 + 1) * root.third
            readonly property real lean: [0.02, -0.012, -0.018, 0.014][index] * (root.isUltimate ? 0 : root.third)

            from: index < 2 ? Qt.point(across + lean, root.rim) : Qt.point(root.rim, across + lean)
            to: index < 2 ? Qt.point(across - lean, root.rim + 3 * root.third) : Qt.point(root.rim + 3 * root.third, across - lean)
            ink: Theme.text
            weight: (root.isUltimate ? 0.036 : 0.058) * root.third
        }
    }

    // Most squares of a large board are never marked, so each is made only when it is.
    Item {
        id: squares

        readonly property var made: []
        // The seat that each was last told of.
        readonly property var shown: []
    }

    Component {
        id: square

        Square {
            required property int index
            readonly property int placeInLine: root.isUltimate ? -1 : root.line.indexOf(index)
            readonly property int smallBoard: 3 * Math.floor(index / 27) + Math.floor(index % 9 / 3)
            readonly property bool isCovered: root.owners[smallBoard] >= 0

            x: root.along(index % root.count) - width / 2
            y: root.along(Math.floor(index / root.count)) - height / 2
            width: root.cell
            height: root.cell
            visible: !isCovered || busy
            share: root.isUltimate ? 0.56 : root.count > 3 ? 0.64 : 0.56
            faded: root.isWon && placeInLine < 0
            struck: placeInLine >= 0 && strike.progress > 0.8 * placeInLine / (root.line.length - 1)
            onBusyChanged: root.pens += busy ? 1 : -1
            onPenDown: root.penDown()
        }
    }

    Repeater {
        model: root.isUltimate ? 9 : 0

        Mark {
            required property int index

            x: root.rim + (index % 3 + 0.5) * root.third - size / 2
            y: root.rim + (Math.floor(index / 3) + 0.5) * root.third - size / 2
            seat: root.owners[index] ?? -1
            size: Math.round(0.58 * root.third)
            ink: Theme.well
            progress: seat >= 0 ? 1 : 0

            Behavior on progress {
                NumberAnimation {
                    duration: Theme.travel
                }
            }
        }
    }

    // Thinner than a mark, or it would hide one stroke of each X on a diagonal.
    Stroke {
        id: strike

        from: root.beyond(root.line[0] ?? 0, root.line[root.line.length - 1] ?? 0)
        to: root.beyond(root.line[root.line.length - 1] ?? 0, root.line[0] ?? 0)
        ink: Theme.gold
        weight: Math.max(Theme.stroke, 0.05 * (root.isUltimate ? root.third : root.cell))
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
