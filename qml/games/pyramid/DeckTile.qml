import QtQuick
import ".."
import "../.."
import "../../controls"

// A deck or champion to choose: a portrait, or else a glyph, beside two lines.
Pressable {
    id: root

    property string champion
    property string glyph: Catalog.find("pyramid").glyph
    property string detail
    property bool selected: false
    // Left free at the end, for another button.
    property real reserve: 0

    implicitHeight: Math.max(Theme.buttonHeight, words.height + Theme.unit)
    padding: Theme.tight
    radius: Theme.gap + Theme.tight
    fill: selected ? Theme.text : Theme.surface
    outline: selected ? Theme.none : Theme.line

    Accessible.description: detail

    face: Item {
        Picture {
            id: portrait

            anchors.verticalCenter: parent.verticalCenter
            width: Theme.buttonHeight - Theme.unit
            height: width
            visible: root.champion !== ""
            name: root.champion
            radius: Theme.gap
            rim: root.fill
        }

        Icon {
            x: (portrait.width - width) / 2
            anchors.verticalCenter: parent.verticalCenter
            visible: !portrait.visible
            path: root.glyph
            color: title.color
        }

        Column {
            id: words

            x: portrait.width + Theme.tight + Theme.hairline
            width: parent.width - x - root.reserve
            anchors.verticalCenter: parent.verticalCenter

            Label {
                id: title

                width: parent.width
                color: root.selected ? Theme.surface : Theme.text
                font.pixelSize: root.width > Theme.panelWidth * 0.75 ? Theme.bodySize : Theme.captionSize
                font.weight: Font.Bold
                maximumLineCount: 2
                text: root.text

                Accessible.ignored: true
            }

            Caption {
                width: parent.width
                visible: text !== ""
                color: root.selected ? Theme.surface : Theme.quietText
                font.weight: Font.Normal
                wrapMode: Theme.enlarged ? Text.NoWrap : Text.Wrap
                text: root.detail

                Accessible.ignored: true
            }
        }
    }
}
