import QtQuick
import Conquer

// A table of tic-tac-toe on a party's big screen.
Item {
    id: root

    required property GameModel game

    TicTacToeModel {
        id: model

        game: root.game
        // Marks that come faster than two pens can draw them are just there.
        onMarked: (seat, cell) => {
            if (board.pens < 2)
                board.draw(cell, 0);
        }
    }

    MatchBoard {
        id: board

        anchors.centerIn: parent
        side: Math.min(root.width, root.height)
        match: model
    }
}
