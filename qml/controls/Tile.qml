import QtQuick
import ".."

// A large button that explains itself.
Pressable {
    id: root

    required property string glyph
    required property string detail
    property bool main: false

    padding: Theme.compact ? Theme.gap : 2 * Theme.unit
    radius: Theme.radius
    fill: main ? Theme.accent : Theme.surface

    Accessible.description: detail

    face: Item {
        implicitHeight: words.height

        Icon {
            id: icon

            x: Theme.tight
            anchors.verticalCenter: parent.verticalCenter
            path: root.glyph
            color: heading.color
        }

        Column {
            id: words

            anchors.left: icon.right
            anchors.right: parent.right
            anchors.leftMargin: 2 * Theme.unit
            spacing: Theme.tight / 2

            Label {
                id: heading

                width: parent.width
                color: root.main ? Theme.accentText : Theme.text
                font.weight: Font.DemiBold
                text: root.text

                Accessible.ignored: true
            }

            Caption {
                width: parent.width
                color: root.main ? Theme.accentText : Theme.quietText
                text: root.detail

                Accessible.ignored: true
            }
        }
    }
}
