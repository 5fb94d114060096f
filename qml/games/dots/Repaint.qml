import QtQuick
import "../.."

// The software renderer repaints one rectangle far faster than dozens of scattered ones. This is
// too faint to see, lies over the columns that are falling, and changes in every frame.
Rectangle {
    id: root

    required property real cell

    function cover(cells: var): void {
        const columns = cells.map(cleared => cleared.x);
        root.x = Math.min(...columns) * root.cell;
        root.width = (Math.max(...columns) + 1) * root.cell - root.x;
        root.height = (Math.max(...cells.map(cleared => cleared.y)) + 1) * root.cell - root.y;
        change.restart();
    }

    y: -cell
    visible: change.running && GraphicsInfo.api === GraphicsInfo.Software
    color: Qt.alpha(Theme.surface, 0.004)

    NumberAnimation on opacity {
        id: change

        running: false
        from: 1
        to: 0.5
        duration: 3 * Theme.fall + 2 * Theme.bounce
    }
}
