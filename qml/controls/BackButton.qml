import QtQuick
import ".."

// The way back, in the top left corner of a screen that lays itself out.
IconButton {
    x: Theme.margin - Theme.unit
    y: Theme.compact ? Theme.tight : Theme.margin
    glyph: Icons.back
    text: qsTr("Back")
}
