import QtQuick
import Conquer

AppCase {
    name: "Cascade"

    function test_clearedDotsHideFromAScreenReaderAndComeBackAsNewOnes() {
        click("One player");
        const board = awaitPlay();
        const dots = collect(board.grid, item => / dot, column /.test(item.Accessible.name));
        const chain = findChain(board);
        let unheard = 0;
        const count = () => unheard = Math.max(unheard, dots.filter(dot => !dot.visible && dot.Accessible.ignored).length);
        board.dots.dots.dataChanged.connect(count);
        drag(board, chain);
        awaitRefill(board);
        board.dots.dots.dataChanged.disconnect(count);
        compare(unheard, chain.length);
        verify(dots.every(dot => dot.visible && !dot.Accessible.ignored));
        compare(new Set(dots.map(dot => dot.Accessible.name.replace(/.* dot/, ""))).size, dots.length);
        until(() => dots.every(dot => dot.x === dot.atColumn * board.cell && dot.y === dot.atRow * board.cell), "every dot lands in its cell");
    }

    function test_everyClearedDotPops() {
        click("One player");
        const board = awaitPlay();
        const chain = findChain(board);
        const pops = () => collect(board.grid, item => String(item).startsWith("Pop_")).length;
        let popped = 0;
        board.dots.cleared.connect(() => popped = pops());
        drag(board, chain);
        compare(popped, chain.length);
        until(() => pops() === 0, "the pops end");
    }
}
