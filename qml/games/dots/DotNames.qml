import QtQuick
import Conquer

// The board in words, for a screen reader.
QtObject {
    id: root

    required property DotsModel dots
    readonly property var cells: Array.from(dots.cells)
    readonly property var ice: Array.from(dots.ice)
    readonly property var colours: [qsTr("Red"), qsTr("Green"), qsTr("Blue"), qsTr("Yellow"), qsTr("Purple"), qsTr("Orange"), qsTr("Anchor"), qsTr("Rock"), qsTr("Ice")]
    // By power and colour, with places for the column and the row.
    readonly property var patterns: Array.of(qsTr("%1 dot, column %2, row %3"), qsTr("%1 freeze dot, column %2, row %3"), qsTr("%1 confuse dot, column %2, row %3")).map(pattern => colours.map(colour => pattern.arg(colour)))

    // -1 beyond the board.
    function colourAt(x: int, y: int): int {
        return x < 0 || x >= root.dots.columns ? -1 : (root.cells[y * root.dots.columns + x] ?? -1) % root.dots.powerStep;
    }

    // `kind` is one of the model's `cells`.
    function dot(kind: int, x: int, y: int): string {
        const name = root.patterns[Math.floor(kind / root.dots.powerStep)][kind % root.dots.powerStep].arg(x + 1).arg(y + 1);
        return root.ice[y * root.dots.columns + x] > 0 ? qsTr("%1, on ice").arg(name) : name;
    }

    function row(y: int): string {
        return root.cells.slice(y * root.dots.columns, (y + 1) * root.dots.columns).map(kind => root.colours[kind % root.dots.powerStep]).join(", ");
    }

    // The dot, and the ways in which a chain could go on from it.
    function cursor(at: point, chain: var): string {
        const isFree = (x, y) => root.colourAt(x, y) === root.colourAt(at.x, at.y) && !chain.some(held => held.x === x && held.y === y);
        const ways = [[0, -1, qsTr("up")], [1, 0, qsTr("right")], [0, 1, qsTr("down")], [-1, 0, qsTr("left")]].filter(way => isFree(at.x + way[0], at.y + way[1])).map(way => way[2]);
        return [chain.length > 0 ? qsTr("Chain of %1").arg(chain.length) : "", root.dot(root.cells[at.y * root.dots.columns + at.x] ?? 0, at.x, at.y), ways.length > 0 ? qsTr("Links %1").arg(ways.join(", ")) : qsTr("No link")].filter(Boolean).join(". ");
    }
}
