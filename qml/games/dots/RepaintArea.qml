import QtQuick
import "../.."

// The software renderer repaints one rectangle far faster than dozens of scattered ones. This is
// too faint to be painted, lies over the columns that are falling, and changes in every frame.
// Lay it on top, because the renderer gathers what has changed from front to back.
Rectangle {
    id: root

    required property real cell

    function cover(cells: var): void {
        if (root.GraphicsInfo.api !== GraphicsInfo.Software)
            return;
        const columns = Array.from(cells, cleared => cleared.x);
        root.x = Math.min(...columns) * root.cell;
        root.width = (Math.max(...columns) + 1) * root.cell - root.x;
        root.height = (Math.max(...Array.from(cells, cleared => cleared.y)) + 1) * root.cell - root.y;
        change.restart();
    }

    y: -cell
    visible: change.running
    color: Theme.surface

    NumberAnimation on opacity {
        id: change

        running: false
        from: 0.003
        to: 0.002
        duration: 3 * Theme.fall + 2 * Theme.bounce
    }
}
