import QtQuick
import ".."

// A game's Rules, in one column or two. Give each Rule the ruleWidth.
Grid {
    readonly property real ruleWidth: (width - (columns - 1) * spacing) / columns

    columns: width > 1.5 * Theme.columnWidth * Theme.growth ? 2 : 1
    spacing: Theme.gap
}
