import QtQuick
import Conquer

// What the tests of history, replays and saved games share.
AppCase {
    id: root

    function find(item, wanted, found = []) {
        if (wanted(item))
            found.push(item);
        for (const child of Array.from(item.children))
            find(child, wanted, found);
        return found;
    }

    function isShown(name) {
        return collect(app, item => item.Accessible.name === name).length > 0;
    }

    function rows() {
        return collect(app, item => item.summary !== undefined && item.isCurrent !== undefined);
    }

    function replay() {
        return named("Position").replay;
    }

    function choose(button, file) {
        const [, folder, name] = /^(.*)\/(.*)$/.exec(String(file));
        App.preferences.remember("lastFolder", folder);
        click(button);
        if (button === "Export")
            saveInFileDialog(name);
        else
            openInFileDialog(name);
    }

    function shareTicTacToe(cells) {
        click("Tic-tac-toe");
        click("Share this screen");
        awaitPlay();
        mark(cells);
    }

    function mark(cells) {
        for (const cell of cells)
            click(`Empty, column ${cell % 3 + 1}, row ${Math.floor(cell / 3) + 1}`);
    }

    function winTicTacToe() {
        shareTicTacToe([0, 3, 1, 4, 2]);
        named("Three in a row.");
    }
}
