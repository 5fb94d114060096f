import QtQuick
import "../.."
import "../../controls"

// A keyword to filter by.
Pressable {
    id: root

    required property string glyph
    property bool checked: false

    horizontalPadding: Theme.gap
    fill: checked ? Theme.text : Theme.surface
    outline: checked ? Theme.none : Theme.line

    Accessible.role: Accessible.CheckBox
    Accessible.checked: checked

    face: Row {
        spacing: Theme.tight

        Glyph {
            y: (parent.height - height) / 2
            name: root.glyph
            size: Theme.smallIconSize
            weight: 2.8
            color: label.color
        }

        Caption {
            id: label

            y: (parent.height - height) / 2
            color: root.checked ? Theme.surface : Theme.text
            text: root.text

            Accessible.ignored: true
        }
    }
}
