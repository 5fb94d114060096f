import QtQuick
import Conquer

AppCase {
    name: "Cascade"

    function test_theBoardIsReadInOrderHoweverItsDotsHaveFallen() {
        clickInGame("One player");
        const board = awaitPlay();
        const dots = collect(board.grid, item => item.entryRow !== undefined);
        for (let clear = 0; clear < 3; ++clear) {
            drag(board, findChain(board));
            awaitRefill(board);
        }
        until(() => dots.every(dot => dot.x === dot.atColumn * board.cell && dot.y === dot.atRow * board.cell), "every dot lands in its cell");
        const read = collect(board.grid, item => item.Accessible.name.includes(" dot, ")).map(item => item.Accessible.name.replace(/ (freeze|confuse)/, ""));
        const seen = dots.sort((one, other) => one.y - other.y || one.x - other.x).map(dot => `${["Red", "Green", "Blue", "Yellow"][dot.colour]} dot, column ${dot.atColumn + 1}, row ${dot.atRow + 1}`);
        compare(read, seen);
    }

    function test_everyClearedDotPops() {
        clickInGame("One player");
        const board = awaitPlay();
        const chain = findChain(board);
        const pops = () => collect(board.grid, item => String(item).startsWith("Pop_")).reduce((count, pop) => count + pop.cells.length, 0);
        let popped = 0;
        board.dots.cleared.connect(() => popped = pops());
        drag(board, chain);
        compare(popped, chain.length);
        until(() => pops() === 0, "the pops end");
    }
}
