import QtQuick
import ".."

// A column in a ScrollArea.
ScrollArea {
    id: root

    default property alias items: column.data
    property alias spacing: column.spacing
    // Where a column that does not fill the height sits: 0 at the top, 0.5 in the middle.
    property real settle: 0
    // Left free under the column.
    property real footRoom: 0
    readonly property real innerWidth: column.width

    wantedHeight: column.height + 2 * Theme.unit + footRoom

    Column {
        id: column

        x: Theme.margin
        y: Theme.unit + Math.round(root.settle * (root.contentHeight - root.wantedHeight))
        width: root.width - 2 * Theme.margin
        spacing: Theme.gap
    }
}
