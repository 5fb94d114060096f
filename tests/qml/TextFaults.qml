import QtQuick
import "qrc:/qt/qml/ConquerUi"

// Finds enlarged text that has left its place. Text that keeps to a board's scale is not looked at,
// and nor is a name that moves over Arena's field, which has no accessible name.
QtObject {
    id: root

    // Where the letters of a label are in the view, without the space above and below its lines.
    function inkOf(label, view) {
        const spare = label.width - label.leftPadding - label.rightPadding - label.contentWidth;
        const x = label.leftPadding + spare * (label.effectiveHorizontalAlignment === Text.AlignHCenter ? 0.5 : label.effectiveHorizontalAlignment === Text.AlignRight ? 1 : 0);
        const below = label.height - label.topPadding - label.bottomPadding - label.contentHeight;
        const y = label.topPadding + below * (label.verticalAlignment === Text.AlignVCenter ? 0.5 : label.verticalAlignment === Text.AlignBottom ? 1 : 0);
        const leading = 0.2 * label.contentHeight / label.lineCount;
        return label.mapToItem(view, x, y + leading, label.contentWidth, label.contentHeight - 2 * leading);
    }

    function boxOf(item, view) {
        return item.mapToItem(view, 0, 0, item.width, item.height);
    }

    // A list builds its spare rows over several frames. Until one is done it lies undrawn at the origin.
    function isUnplacedRow(item) {
        const list = item.parent?.parent;
        return item.index !== undefined && list?.itemAtIndex !== undefined && list.itemAtIndex(item.index) !== item;
    }

    // Each with the button and the scrolling view that it is in.
    function labelsIn(item, button, scroller, found) {
        if (item.visible && item.enabled && item.opacity > 0 && !isUnplacedRow(item)) {
            // A list makes the rows that are out of sight between frames, so none has laid them out.
            if (item.forceLayout)
                item.forceLayout();
            if (item.textFormat !== undefined && item.Accessible.name.trim() !== "" && item.font.pixelSize >= Theme.captionSize)
                found.push([item, button, scroller]);
            for (const child of Array.from(item.children))
                labelsIn(child, item.down !== undefined ? item : button, item.interactive === true ? item : scroller, found);
        }
        return found;
    }

    // A sentence for each.
    function under(view) {
        const holds = (outer, ink, scrolls) => ink.left > outer.left - 2 && ink.right < outer.right + 2 && (scrolls || ink.top > outer.top - 2 && ink.bottom < outer.bottom + 2);
        const meet = (one, other) => Math.min(one.right, other.right) - Math.max(one.left, other.left) > 2 && Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 2;
        const faults = [];
        const seen = [];
        for (const [label, button, scroller] of labelsIn(view, null, null, [])) {
            const ink = inkOf(label, view);
            if (!holds(boxOf(scroller ?? view, view), ink, scroller !== null))
                faults.push(`${label.text} is out of sight`);
            if (button && !holds(boxOf(button, view), ink, false))
                faults.push(`${label.text} leaves its button`);
            // A toast is meant to lie over something.
            if (label.Accessible.role === Accessible.AlertMessage)
                continue;
            const crossed = seen.find(other => other.scroller === scroller && meet(other.ink, ink));
            if (crossed)
                faults.push(`${label.text} runs into ${crossed.text}`);
            seen.push({
                text: label.text,
                ink: ink,
                scroller: scroller
            });
        }
        return faults;
    }
}
