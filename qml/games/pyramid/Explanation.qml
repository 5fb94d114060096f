pragma ComponentBehavior: Bound
import QtQuick
import "../.."
import "../../controls"

// A list of keywords or abilities, each described under its shape and name. Lore makes the `notes`.
Column {
    id: root

    required property var notes

    spacing: Theme.unit

    Repeater {
        model: root.notes

        Item {
            id: note

            required property var modelData

            width: root.width
            height: detail.y + detail.height

            Glyph {
                anchors.verticalCenter: title.verticalCenter
                name: note.modelData.glyph
                size: Theme.smallIconSize
                weight: 2.8
                color: Theme.gold
            }

            Caption {
                id: title

                x: Theme.smallIconSize + Theme.tight
                width: note.width - x
                color: Theme.text
                font.weight: Font.Bold
                text: note.modelData.title
            }

            Caption {
                id: detail

                y: title.height + Theme.hairline
                width: note.width
                font.weight: Font.Normal
                text: note.modelData.detail
            }
        }
    }
}
