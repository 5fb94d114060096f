import QtQuick
import "../.."
import "../../controls"

// A column of the lobby. With a padding, it is on a panel of its own.
Panel {
    id: root

    default property alias items: column.data
    required property real padding

    height: column.height + 2 * padding
    radius: Theme.radius
    color: padding > 0 ? Theme.panel : Theme.none

    data: Column {
        id: column

        x: root.padding
        y: root.padding
        spacing: Theme.gap
    }
}
