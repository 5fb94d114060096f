pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."

// Lies over the board and takes its input: a tap, or the arrows and Space.
FocusScope {
    id: root

    required property TicTacToeModel match
    required property real cell
    property int cursor: 4

    function move(right: int, down: int): void {
        const within = place => Math.max(0, Math.min(2, place));
        root.cursor = 3 * within(Math.floor(root.cursor / 3) + down) + within(root.cursor % 3 + right);
    }

    function markIn(cell: int): string {
        return "XO"[root.match.cells[cell]] ?? qsTr("Empty");
    }

    function choose(cell: int): void {
        root.cursor = cell;
        root.match.mark(cell);
    }

    width: 3 * cell
    height: width
    // The focus itself follows the cursor, and so a screen reader does.
    onCursorChanged: places.itemAt(cursor).focus = true

    Accessible.role: Accessible.Grouping
    Accessible.name: qsTr("The board")
    Accessible.description: qsTr("Arrow keys move, Space marks, and R reads the board.")

    Keys.onLeftPressed: move(-1, 0)
    Keys.onRightPressed: move(1, 0)
    Keys.onUpPressed: move(0, -1)
    Keys.onDownPressed: move(0, 1)
    Keys.onPressed: event => {
        event.accepted = [Qt.Key_Space, Qt.Key_Return, Qt.Key_Enter].includes(event.key);
        if (event.accepted && !event.isAutoRepeat)
            choose(cursor);
        if (event.key === Qt.Key_R)
            App.announce([0, 3, 6].map(start => [0, 1, 2].map(column => markIn(start + column)).join(", ")).join(". "));
    }

    Connections {
        target: root.match

        function onHintChanged(): void {
            if (root.match.hint >= 0)
                root.cursor = root.match.hint;
        }
    }

    Repeater {
        id: places

        model: 9

        Item {
            id: square

            required property int index
            readonly property int seat: root.match.cells[index] ?? -1
            readonly property bool isOpen: seat < 0 && root.match.myTurn
            readonly property bool isHint: index === root.match.hint
            readonly property bool isCursor: index === root.cursor && root.activeFocus && App.usesKeys

            x: index % 3 * root.cell
            y: Math.floor(index / 3) * root.cell
            width: root.cell
            height: root.cell
            focus: index === 4
            activeFocusOnTab: focus || activeFocus

            Accessible.role: Accessible.Button
            Accessible.focusable: true
            Accessible.name: Words.fill(qsTr("%1, column %2, row %3"), [isHint && seat < 0 ? qsTr("Suggested") : root.markIn(index), index % 3 + 1, Math.floor(index / 3) + 1])
            Accessible.onPressAction: root.choose(index)

            Rectangle {
                anchors.fill: parent
                anchors.margins: Theme.unit
                radius: Theme.gap
                color: square.isOpen && area.containsMouse ? Theme.hover : Theme.none
                border.color: square.isCursor ? Theme.focusRing : Theme.good
                border.width: square.isCursor || square.isHint ? Theme.stroke : 0
            }

            Mark {
                anchors.centerIn: parent
                visible: square.isHint
                opacity: Theme.dimmed
                seat: root.match.turn
                size: Math.round(0.4 * root.cell)
            }

            MouseArea {
                id: area

                anchors.fill: parent
                hoverEnabled: true
                cursorShape: square.isOpen ? Qt.PointingHandCursor : Qt.ArrowCursor
                onClicked: root.choose(square.index)
            }
        }
    }
}
