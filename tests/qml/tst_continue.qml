import QtQuick
import Conquer
import "qrc:/qt/qml/ConquerUi/games"
import Rig

HistoryCase {
    id: root

    name: "Continue"

    function leave() {
        click("Pause");
        until(() => App.game.paused);
        click("Leave");
    }

    function test_aMatchThatWasLeftGoesOnAndStaysOneMatch() {
        shareTicTacToe([0, 3, 1]);
        leave();
        click("Continue");
        named("O, column 1, row 2");
        mark([4, 2]);
        click("Watch replay");
        named(/^Move \d of 5$/);
        compare(rig.storedMatches(), 1);
    }

    function test_startingOverBeginsAFreshMatch() {
        shareTicTacToe([4]);
        leave();
        click("Continue");
        named("X, column 2, row 2");
        click("Pause");
        click("Start over");
        named("Empty, column 2, row 2");
        until(() => rig.storedMatches() === 2);
    }

    function test_aDeclinedMatchStaysInTheHistoryOnly() {
        shareTicTacToe([4]);
        leave();
        click("Don't continue");
        click("History");
        named(/Unfinished/);
        click("Back");
        compare(rig.storedMatches(), 1);
        grabImage(root);
        verify(!isShown("Continue"));
    }

    function test_aRaceComesBackPausedAndAHeldChainIsLetGo() {
        clickInGame("One player");
        let board = awaitPlay();
        drag(board, findChain(board));
        awaitRefill(board);
        until(() => App.game.me.score > 0);
        const [score, dots] = [App.game.me.score, JSON.stringify(readBoard(board))];
        drag(board, findChain(board), false);
        until(() => board.dots.mine.chain.length > 1);
        App.game.setPaused(true);
        named("Paused");
        App.game.leave();
        mouseRelease(root, 0, 0);
        launch();
        named(`Dots · ${score}\nOne player`);
        click("Continue");
        click("Resume");
        board = awaitPlay();
        until(() => !App.game.paused && board.dots.mine.chain.length === 0);
        compare([App.game.me.score, JSON.stringify(readBoard(board))], [score, dots]);
        drag(board, findChain(board));
        until(() => App.game.me.score > score);
    }

    function test_aKilledProcessIsOfferedAtTheNextStart() {
        terminal.start(["play", "tictactoe", "--bot", "hard"]);
        until(() => rig.storedMatches() === 1);
        terminal.kill();
        launch();
        named("Tic-tac-toe\nvs Hard bot");
        keyClick(Qt.Key_Return);
        named("Your turn");
    }

    Terminal {
        id: terminal
    }

    function test_everyGameIsContinuedListedAndReplayed_data() {
        return Array.from(Catalog.games).map(entry => ({
                    tag: entry.name,
                    title: entry.title
                }));
    }

    function test_everyGameIsContinuedListedAndReplayed(data) {
        App.game.play(data.tag, ["Robin"], ["easy"], ["pyramid", "tictactoe"].includes(data.tag) ? {} : {
            countdown: 0
        });
        until(() => App.game.phase === GameModel.Playing);
        App.game.leave();
        launch();
        App.archive.unfinished.look();
        named(RegExp(`^${data.title}.*\\nvs Sprout$`));
        click("Continue");
        until(() => App.game.phase === GameModel.Playing && App.game.gameId === data.tag);
        if (!App.game.paused)
            click("Pause");
        click("Resign");
        named("Resign?");
        click("Resign");
        click("Home");
        click("History");
        click(RegExp(`^vs Sprout, ${data.title}${data.tag === "bubbles" ? " · First steps" : ""}, Lost`));
        until(() => replay().loaded);
        keyClick(Qt.Key_End);
        named("Sprout wins");
    }
}
