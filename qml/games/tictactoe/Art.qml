import QtQuick
import "../.."

// The picture that stands for tic-tac-toe: a short match that plays itself.
Item {
    id: root

    readonly property list<int> moves: [4, 1, 0, 8, 6, 3, 2]
    // At rest it shows the match before it is won.
    readonly property int restingBeat: 5
    property int beat: restingBeat

    Timer {
        interval: 2 * Theme.beat
        running: Theme.lively && root.visible
        repeat: true
        onRunningChanged: root.beat = root.restingBeat
        onTriggered: {
            const next = (root.beat + 1) % (root.moves.length + 4);
            if (next > 0 && next <= root.moves.length)
                board.draw(root.moves[next - 1], 0);
            root.beat = next;
        }
    }

    Board {
        id: board

        anchors.centerIn: parent
        side: root.width
        cells: Array.of(0, 1, 2, 3, 4, 5, 6, 7, 8).map(cell => Array.from(root.moves).slice(0, root.beat).indexOf(cell) % 2)
        line: root.beat >= root.moves.length ? [2, 4, 6] : []
    }
}
