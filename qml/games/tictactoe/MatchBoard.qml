import QtQuick
import Conquer

// A Board that shows a match.
Board {
    required property TicTacToeModel match

    cells: match.cells
    line: Array.from(match.line)
    count: match.side
    owners: Array.from(match.owners)
    openBoards: Array.from(match.openBoards)
    last: match.last
}
