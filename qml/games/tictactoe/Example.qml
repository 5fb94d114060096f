import QtQuick
import Conquer
import "../.."
import "../../controls"

// A small board on the real engine, which plays a few moves over and over.
Item {
    id: root

    // Cells, with X first.
    required property list<int> moves

    anchors.fill: parent

    Accessible.ignored: true

    Rehearsal {
        id: match
    }

    TicTacToeModel {
        id: model

        game: match
        onMarked: (seat, cell) => board.draw(cell, 0)
    }

    Script {
        rehearsal: match
        running: Theme.lively && root.visible
        interval: 2 * Theme.beat
        lines: [...Array.from(root.moves).map((cell, turn) => `@${turn % 2} mark ${cell % 3} ${Math.floor(cell / 3)}`), "", ""]
        stillAt: root.moves.length
        scene: ({
                game: "tictactoe",
                names: ["", ""]
            })
    }

    Board {
        id: board

        anchors.centerIn: parent
        side: root.width
        color: Theme.well
        cells: model.cells
        line: model.line
    }
}
