import QtQuick
import Conquer

// What the suites of Bubbles share: ways to its screens, and to places on a field.
AppCase {
    id: root

    readonly property ShelfModel shelf: ShelfModel {
        archive: App.archive
        gameId: "bubbles"
    }

    // With none of the player's own levels, and no draft.
    function openBubbles() {
        rig.forgetLevelsAndDecks();
        shelf.gameId = "";
        shelf.gameId = "bubbles";
        until(() => shelf.loaded);
        shelf.keepDraft("");
        compare(shelf.count, shelf.builtInCount);
        App.preferences.remember("homeGame", "bubbles");
        launch();
    }

    function own(text) {
        const before = shelf.count;
        shelf.importText(text);
        until(() => shelf.count > before);
    }

    function playOwn(text) {
        openBubbles();
        own("name: Mine\n" + text);
        clickInGame("One player");
        click("Yours");
        click("Mine");
        return awaitPlay();
    }

    // From widths of a bubble.
    function spot(board, x, y) {
        awaitSlide(board);
        return board.field.mapToItem(root, x * board.cell, y * board.cell);
    }

    function clickAt(board, x, y, button = Qt.LeftButton) {
        const place = spot(board, x, y);
        mouseClick(root, place.x, place.y, button);
    }

    function hear(sound) {
        until(() => sounds.includes(sound), `${sound} is heard`);
    }
}
