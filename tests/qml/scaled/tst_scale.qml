import QtQuick
import Conquer
import ".."

// window_test runs this on a display that is scaled to 125%.
PhoneCase {
    id: root

    readonly property real ratio: 1.25

    // The steepest step between two of the display's pixels near an edge, as a share of the whole
    // change there. A picture that was drawn at 100% and stretched has at most 0.8.
    function crispness(edge, reach) {
        const picture = grabImage(root);
        let best = 0;
        for (let y = Math.round(ratio * (edge.y - reach)); y <= ratio * (edge.y + reach); ++y) {
            const row = [];
            for (let x = Math.round(ratio * (edge.x - reach)); x <= ratio * (edge.x + reach); ++x)
                row.push(picture.red(x, y));
            const span = Math.max(...row) - Math.min(...row);
            const steepest = Math.max(...row.slice(1).map((red, at) => Math.abs(red - row[at])));
            best = span > 60 ? Math.max(best, steepest / span) : best;
        }
        return best;
    }

    function initTestCase() {
        compare(root.Screen.devicePixelRatio, ratio);
        App.preferences.theme = "dark";
        App.preferences.reduceMotion = true;
    }

    name: "Scale"

    function test_dotsAreSharpAndTakeTheFingerAndTheMouse() {
        play("dots", [], {
            countdown: 0,
            board: "RGBYRGBY/GBYRGBYR/BYRGBYRG/YRGBYRGB/RGBYRGBY/GBYRGBYR/BYRGBYBB/YRGBYRGG"
        });
        const board = placed("The board");
        until(() => crispness(placeOf(board, [0.35, 0]), board.cell / 6) > 0.8, "the edge is sharp");
        swipe([[6, 6], [7, 6]].map(cell => placeOf(board, cell)), () => board.dots.mine.chain.length === 2);
        compare(App.game.me.score, 2);
        drag(board, [[6, 7], [7, 7]]);
        compare(App.game.me.score, 4);
    }

    function test_bubblesAreSharpAndATapAimsTrue() {
        play("bubbles", [], {
            countdown: 0,
            level: "...RR...\n"
        });
        const board = collect(app, item => item.canvas !== undefined && item.aim)[0];
        const spot = (x, y) => board.field.mapToItem(root, x * board.cell, y * board.cell);
        until(() => crispness(spot(3, 0.5), board.cell / 6) > 0.8, "the edge is sharp");
        // The cannon is at 4, 17.
        const place = spot(7, 14);
        touchEvent(root).press(0, root, place.x, place.y).commit();
        fuzzyCompare(board.aim.angle, 45, 1);
        touchEvent(root).release(0, root, place.x, place.y).commit();
        compare(board.seat.shotsFired, 1);
    }
}
