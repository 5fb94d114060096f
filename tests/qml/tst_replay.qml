import QtQuick
import Conquer

HistoryCase {
    id: root

    name: "Replay"

    function watch(game) {
        rig.addMatches(game, 1);
        click("History");
        click(/^vs Kit/);
        click("Pause");
        keyClick(Qt.Key_Home);
    }

    function cells() {
        return Array.from(find(app, item => item.pens !== undefined && item.visible && item.side > 200 && !item.enabled).pop().cells).map(seat => ".XO"[seat + 1]).join("");
    }

    function dots() {
        const board = find(app, item => item.Accessible.name === "The board")[0];
        return JSON.stringify([readBoard(board), Array.from(replay().players).map(player => player.score)]);
    }

    function test_itStepsSeeksAndEndsWithTheResult() {
        winTicTacToe();
        click("Watch replay");
        click("Pause");
        keyClick(Qt.Key_Home);
        named("Move 0 of 5");
        click("Step forward");
        keyClick(Qt.Key_Right);
        named("Move 2 of 5");
        compare(cells(), "X..O.....");
        keyClick(Qt.Key_Left);
        compare(cells(), "X........");
        const slider = placed("Position");
        mouseClick(slider, 0.78 * slider.width, slider.height / 2);
        compare(cells(), "XX.OO....");
        keyClick(Qt.Key_End);
        named("Robin wins");
        compare(App.game.me.wins > 0 && replay().me.wins, 0);
    }

    function test_nobodyCanActInIt() {
        watch("tictactoe");
        mouseClick(root, root.width / 2, root.height / 2);
        keyClick(Qt.Key_H);
        compare(cells(), ".........");
        compare(find(app, item => item.visible && ["Hint", "Undo", "Your turn"].includes(item.text)).length, 0);
        const squares = find(app, item => !item.enabled && item.Accessible.name.startsWith("Empty, column"));
        compare(squares.map(square => square.isOpen), Array(9).fill(false));
    }

    function test_itPlaysToTheEndAtAnySpeed() {
        watch("tictactoe");
        for (const speed of ["1", "2", "4", "0.5", "1", "2"])
            click(`Speed: ${speed}×`);
        compare(replay().speed, 4);
        sounds = [];
        keyClick(Qt.Key_Space);
        named("Watch again");
        until(() => sounds.includes("link-3"));
    }

    function test_seekingIsSilent_data() {
        return [{
                tag: "dots"
            }, {
                tag: "tictactoe"
            }];
    }

    function test_seekingIsSilent(data) {
        watch(data.tag);
        sounds = [];
        for (const key of [Qt.Key_End, Qt.Key_Left, Qt.Key_Left, Qt.Key_Home, Qt.Key_End])
            keyClick(key);
        const slider = placed("Position");
        mouseDrag(slider, slider.width - 12, slider.height / 2, -0.7 * slider.width, 0);
        verify(replay().moment < replay().length / 2);
        grabImage(root);
        compare(sounds, []);
        click("Back");
        verify(!App.hushed);
    }

    function test_itIsTheSameSteppedToWoundBackToAndWatchedAgain() {
        watch("dots");
        const start = dots();
        while (replay().me.score < 20)
            replay().stepForward();
        const moment = replay().moment;
        until(() => find(app, item => / dot, column /.test(item.Accessible.name)).length === 64);
        const stepped = dots();
        verify(stepped !== start);
        keyClick(Qt.Key_End);
        replay().seek(moment);
        compare(dots(), stepped);
        keyClick(Qt.Key_Home);
        compare(dots(), start);
        while (replay().moment < moment)
            replay().stepForward();
        until(() => dots() === stepped);
    }

    function test_anUnfinishedMatchSaysSo() {
        shareTicTacToe([4]);
        click("Pause");
        click("Leave");
        click("History");
        click(/Unfinished/);
        named("This match was not finished.");
    }

    function test_anExportToTheDatabaseIsRefusedWithoutAQuestion() {
        watch("dots");
        click("Export");
        saveInFileDialog(rig.database());
        named(/history.sqlite is in Conquer's data folder/);
        compare(rig.storedMatches(), 1);
    }

    function test_anExportOpensAndACutOneGetsAMessage() {
        const file = rig.file("best.conquer");
        watch("dots");
        keyClick(Qt.Key_End);
        const end = dots();
        choose("Export", file);
        named("Saved as best.conquer");
        click("Back");
        choose("Open a replay file", file);
        named("Export");
        keyClick(Qt.Key_End);
        until(() => find(app, item => item.Accessible.name === "The board").length === 1 && dots() === end);
        click("Back");
        verify(rig.cutShort(file));
        choose("Open a replay file", file);
        named("This replay can't be shown");
        keyClick(Qt.Key_Return);
        named("Open a replay file");
    }
}
