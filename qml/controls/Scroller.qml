import QtQuick
import ".."

// A column that scrolls if it has to, and follows the keyboard's focus.
Flickable {
    id: root

    default property alias items: column.data
    property alias spacing: column.spacing
    // Where a column that does not fill the height sits: 0 at the top, 0.5 in the middle.
    property real settle: 0
    readonly property real innerWidth: column.width
    readonly property real wantedHeight: column.height + 2 * Theme.unit
    readonly property Item focused: Window.activeFocusItem

    function scrollBy(distance: real): void {
        root.contentY = Math.max(0, Math.min(root.contentHeight - root.height, root.contentY + distance));
    }

    contentHeight: Math.max(height, wantedHeight)
    interactive: wantedHeight > height
    clip: interactive
    boundsBehavior: Flickable.StopAtBounds
    onFocusedChanged: {
        let ancestor = focused;
        while (ancestor && ancestor !== column)
            ancestor = ancestor.parent;
        if (ancestor) {
            const top = focused.mapToItem(root, 0, 0).y;
            scrollBy(Math.min(0, top - Theme.margin) + Math.max(0, top + focused.height + Theme.margin - height));
        }
    }

    Column {
        id: column

        x: Theme.margin
        y: Theme.unit + Math.round(root.settle * (root.contentHeight - root.wantedHeight))
        width: root.width - 2 * Theme.margin
        spacing: Theme.gap
    }

    Rectangle {
        x: root.width - Theme.unit
        y: root.contentY + root.visibleArea.yPosition * root.height
        width: Theme.tight
        height: root.visibleArea.heightRatio * root.height
        visible: root.interactive
        radius: width / 2
        color: Theme.quietText
        opacity: Theme.dimmed
    }
}
