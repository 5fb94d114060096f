import QtQuick
import "../.."
import "../../controls"

// A column of the lobby. Unless it is bare, it is on a panel of its own.
Panel {
    id: root

    default property alias items: column.data
    required property real padding
    property bool bare: padding === 0

    height: column.height + 2 * padding
    radius: Theme.radius
    color: bare ? Theme.none : Theme.panel

    data: Column {
        id: column

        x: root.padding
        y: root.padding
        spacing: Theme.gap
    }
}
