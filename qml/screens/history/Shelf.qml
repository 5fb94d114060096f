import QtQuick
import "../.."
import "../../controls"

// A card of records under a title. The hint says how to earn the first.
Card {
    id: root

    required property string title
    required property string hint
    required property bool focused
    default property alias items: column.data

    height: column.height + 2 * column.y
    radius: Theme.radius

    data: [
        FocusRing {
            focused: root.focused
        },
        Column {
            id: column

            x: Theme.inset
            y: 2 * Theme.unit
            width: root.width - 2 * x
            spacing: 2 * Theme.unit

            Caption {
                width: column.width
                font.weight: Font.DemiBold
                text: root.title
            }

            Label {
                width: column.width
                visible: text !== ""
                color: Theme.quietText
                text: root.hint
            }
        }
    ]
}
