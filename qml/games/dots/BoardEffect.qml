import QtQuick
import "../../controls"

// A fleeting effect that is measured in the board's cells.
Fleeting {
    required property real cell
    required property color ink
}
