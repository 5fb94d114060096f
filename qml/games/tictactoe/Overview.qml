import QtQuick
import Conquer

// A table of tic-tac-toe on a party's big screen.
Item {
    id: root

    required property GameModel game

    TicTacToeModel {
        id: model

        game: root.game
        onMarked: (seat, cell) => board.draw(cell, 0)
    }

    Board {
        id: board

        anchors.centerIn: parent
        side: Math.min(root.width, root.height)
        cells: model.cells
        line: model.line
    }
}
