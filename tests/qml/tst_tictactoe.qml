import QtQuick
import Conquer

AppCase {
    id: root

    name: "TicTacToe"

    function marks(letter) {
        return collect(app, item => item.Accessible.name.startsWith(`${letter}, column`)).length;
    }

    function playTheHardBot() {
        click("Tic-tac-toe");
        click("Play Baron");
        awaitPlay();
    }

    function test_hintsHoldTheHardBotToADrawAndThenItStarts() {
        playTheHardBot();
        for (let move = 1; move <= 5; ++move) {
            named("Your turn");
            click("Hint");
            click(/^Suggested, column/);
        }
        named("It's a draw");
        click("Play again");
        named("Your turn");
        compare([marks("X"), marks("O")], [0, 1]);
    }

    function test_undoTakesBackMyMoveAndTheBotsAnswer() {
        playTheHardBot();
        click("Empty, column 1, row 1");
        click("O, column 2, row 2");
        until(() => sounds.includes("refused"));
        click("Undo");
        until(() => marks("X") + marks("O") === 0);
        click("Empty, column 3, row 3");
        named("O, column 2, row 2");
    }

    function test_twoShareAKeyboardAndTheWinningLineSounds() {
        click("Tic-tac-toe");
        click("Share this screen");
        awaitPlay();
        // X in the middle column, and O to its right.
        for (const steps of [[], [Qt.Key_Right], [Qt.Key_Left, Qt.Key_Up], [Qt.Key_Right], [Qt.Key_Left, Qt.Key_Down, Qt.Key_Down]]) {
            steps.forEach(key => keyClick(key));
            keyClick(Qt.Key_Space);
        }
        named("Three in a row.");
        compare(App.game.winner.seat, 0);
        verify(sounds.includes("link-3") && sounds.includes("link-5") && sounds.includes("clear-big"));
    }
}
