pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."

// Lies over the board and takes its input: a tap, or the arrows and Space.
FocusScope {
    id: root

    required property TicTacToeModel match
    required property Board board
    readonly property real cell: board.cell
    readonly property int count: match.side
    readonly property int middle: (count * count - 1) / 2
    property int cursor: middle
    // Squares too small for a finger take two taps. This is the one that has had the first, or -1.
    property int aimed: -1
    readonly property var cells: match.cells
    readonly property int shown: aimed >= 0 ? aimed : match.hint

    function move(right: int, down: int): void {
        const within = place => Math.max(0, Math.min(root.count - 1, place));
        root.cursor = root.count * within(Math.floor(root.cursor / root.count) + down) + within(root.cursor % root.count + right);
    }

    function markOf(seat: int): string {
        return "XO"[seat] ?? qsTr("Empty");
    }

    function choose(cell: int): void {
        root.cursor = cell;
        root.match.mark(cell);
    }

    function tap(cell: int): void {
        const aims = root.cell < 0.65 * Theme.target && root.match.myTurn && root.cells[cell] < 0 && root.aimed !== cell;
        root.aimed = aims ? cell : -1;
        if (!aims)
            root.choose(cell);
    }

    function read(): string {
        const row = y => Array.from(root.cells).slice(y * root.count, (y + 1) * root.count).map(seat => root.markOf(seat)).join(", ");
        return root.count === 3 ? Array.of(0, 1, 2).map(row).join(". ") : row(Math.floor(root.cursor / root.count));
    }

    width: count * cell
    height: width
    // The focus itself follows the cursor, and so a screen reader does.
    onCursorChanged: {
        if (places.itemAt(cursor))
            places.itemAt(cursor).focus = true;
    }

    Accessible.role: Accessible.Grouping
    Accessible.name: qsTr("The board")
    Accessible.description: count === 3 ? qsTr("Arrow keys move, Space marks, and R reads the board.") : qsTr("Arrow keys move, Space marks, and R reads the row.")

    Keys.onLeftPressed: move(-1, 0)
    Keys.onRightPressed: move(1, 0)
    Keys.onUpPressed: move(0, -1)
    Keys.onDownPressed: move(0, 1)
    Keys.onPressed: event => {
        event.accepted = [Qt.Key_Space, Qt.Key_Return, Qt.Key_Enter].includes(event.key);
        if (event.accepted && !event.isAutoRepeat)
            choose(cursor);
        if (event.key === Qt.Key_R)
            App.announce(read());
    }

    Connections {
        target: root.match

        function onChanged(): void {
            root.aimed = -1;
        }

        function onHintChanged(): void {
            if (root.match.hint >= 0)
                root.cursor = root.match.hint;
        }
    }

    Repeater {
        id: places

        model: root.count * root.count

        Item {
            id: square

            required property int index
            readonly property int seat: root.cells[index] ?? -1
            readonly property bool isOpen: seat < 0 && root.match.myTurn
            readonly property bool isHint: index === root.match.hint
            readonly property bool isCursor: index === root.cursor && root.activeFocus && App.usesKeys

            x: root.board.middleOf(index).x - root.x - width / 2
            y: root.board.middleOf(index).y - root.y - height / 2
            width: root.board.pitch
            height: width
            focus: index === root.middle
            activeFocusOnTab: focus || activeFocus

            Accessible.role: Accessible.Button
            Accessible.focusable: true
            Accessible.name: Words.fill(qsTr("%1, column %2, row %3"), [isHint && seat < 0 ? qsTr("Suggested") : root.markOf(seat), index % root.count + 1, Math.floor(index / root.count) + 1])
            Accessible.onPressAction: root.choose(index)

            Box {
                anchors.fill: parent
                anchors.margins: root.count > 3 ? 0 : Theme.unit
                radius: Math.min(Theme.gap, 0.2 * root.cell)
                color: square.isOpen && area.containsMouse ? Theme.hover : Theme.none
                border.color: square.isCursor ? Theme.focusRing : Theme.good
                border.width: square.isCursor || square.index === root.shown ? Theme.stroke : 0
            }

            MouseArea {
                id: area

                anchors.fill: parent
                hoverEnabled: true
                cursorShape: square.isOpen ? Qt.PointingHandCursor : Qt.ArrowCursor
                onClicked: root.tap(square.index)
            }
        }
    }

    Mark {
        x: root.board.middleOf(root.shown).x - root.x - size / 2
        y: root.board.middleOf(root.shown).y - root.y - size / 2
        visible: root.shown >= 0
        opacity: Theme.dimmed
        seat: root.match.turn
        size: Math.round((root.count > 3 ? 0.6 : 0.4) * root.board.pitch)
    }
}
