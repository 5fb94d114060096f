import QtQuick
import Conquer
import "../.."
import "../../controls"

// Takes touch, mouse and keys for the people at this device. Lay it over more than the board,
// because a confused player draws beyond its edge.
TouchArea {
    id: root

    required property Board board
    // On a shared screen the two sit left and right, or else face to face.
    property bool sideBySide: false
    readonly property DotsModel dots: board.dots
    readonly property bool shared: dots.game.sharedDevice
    readonly property list<DotsHand> hands: [first, second]
    readonly property string help: qsTr("Arrow keys move. Space starts a chain and ends it.")
    // From the first key on, a screen reader is told what is under the cursor.
    property bool isSteered: false

    function cellAt(touch: TouchPoint): point {
        const place = root.mapToItem(root.board.grid, touch.x, touch.y);
        return Qt.point(place.x / root.board.cell, place.y / root.board.cell);
    }

    function edgeAt(touch: TouchPoint): point {
        const side = (along, length) => along < Theme.edge ? -1 : along > length - Theme.edge ? 1 : 0;
        return Qt.point(side(touch.x, root.width), side(touch.y, root.height));
    }

    // Calls `action` with each hand and touch, and the touch's number, which is never negative.
    function each(touches: var, action: var): void {
        for (const touch of touches) {
            for (const hand of [first, second])
                action(hand, touch.pointId + 1, touch);
        }
    }

    function step(hand: DotsHand, way: point): void {
        const [x, y] = [hand.cursor.x, hand.cursor.y];
        root.isSteered = true;
        hand.step(way.x, way.y);
        if (hand.cursor.x === x && hand.cursor.y === y)
            App.announce(root.board.names.colourAt(x + way.x, y + way.y) < 0 ? qsTr("Edge of the board") : qsTr("The chain cannot go there"));
    }

    // The first person has W, A, S, D and Space, and the second the arrows and Enter. Someone
    // alone has both.
    function takeKey(event: KeyEvent): bool {
        const other = root.shared ? second : first;
        const letters = App.wasdDirection(event.key, event.nativeScanCode);
        const way = Arrows.directionOf(event.key);
        if (letters.x || letters.y) {
            root.step(first, letters);
        } else if (way.x || way.y) {
            root.step(other, way);
        } else if (event.key === Qt.Key_R) {
            App.announce(root.board.names.row(first.cursor.y));
        } else if ([Qt.Key_Space, Qt.Key_Return, Qt.Key_Enter].includes(event.key)) {
            root.isSteered = true;
            if (!event.isAutoRepeat)
                (event.key === Qt.Key_Space ? first : other).toggle();
        } else {
            return event.key === Qt.Key_Backspace && other.cancel();
        }
        return true;
    }

    activeFocusOnTab: true
    onPressed: touches => each(touches, (hand, number, touch) => hand.press(number, cellAt(touch)))
    onUpdated: touches => each(touches, (hand, number, touch) => {
        hand.drag(number, cellAt(touch));
        if (hand.point === number)
            hand.edge = edgeAt(touch);
    })
    onReleased: touches => each(touches, (hand, number, touch) => {
        hand.drag(number, cellAt(touch));
        hand.release(number);
    })
    onInterrupted: Array.from(hands).forEach(hand => hand.lift())
    onEnabledChanged: Array.from(hands).forEach(hand => hand.cancel())

    Accessible.role: Accessible.Canvas
    Accessible.name: isSteered ? board.names.cursor(first.cursor, Array.from(dots.mine?.chain ?? [])) : help
    Accessible.description: qsTr("R reads the row, and T the scores.")
    Keys.onPressed: event => event.accepted = takeKey(event)

    DotsHand {
        id: first

        board: root.dots
        seat: root.dots.game.me?.seat ?? -1
        home: !root.shared ? Qt.rect(0, 0, 0, 0) : root.sideBySide ? Qt.rect(0, 0, root.dots.columns / 2, root.dots.rows) : Qt.rect(0, root.dots.rows / 2, root.dots.columns, root.dots.rows / 2)
    }

    DotsHand {
        id: second

        board: root.dots
        seat: root.shared ? 1 : -1
        home: root.sideBySide ? Qt.rect(root.dots.columns / 2, 0, root.dots.columns / 2, root.dots.rows) : Qt.rect(0, 0, root.dots.columns, root.dots.rows / 2)
    }

    Connections {
        target: root.board

        function onDotChosen(cell: point): void {
            first.choose(cell);
        }
    }

    Item {
        parent: root.board.underlay

        Box {
            x: root.sideBySide ? (root.board.grid.width - width) / 2 : 0
            y: root.sideBySide ? 0 : (root.board.grid.height - height) / 2
            width: root.sideBySide ? Theme.stroke : root.board.grid.width
            height: root.sideBySide ? root.board.grid.height : Theme.stroke
            visible: root.shared
            radius: Theme.stroke / 2
            color: Theme.line
        }

        PlayerCursor {
            hand: first
            seat: root.dots.mine
            ink: root.board.outlineOf(seat?.player ?? null)
            cell: root.board.cell
        }

        PlayerCursor {
            hand: second
            seat: root.shared ? root.dots.seat(1) : null
            ink: root.board.outlineOf(seat?.player ?? null)
            cell: root.board.cell
        }
    }
}
