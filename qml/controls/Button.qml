pragma ComponentBehavior: Bound
import QtQuick
import ".."

// A pill. Each screen has one that is `main`; a `quiet` one is only its words.
Pressable {
    id: root

    property bool main: false
    property bool quiet: false
    property string glyph
    readonly property color ink: main ? Theme.accentText : quiet ? Theme.quietText : Theme.text

    implicitHeight: quiet ? Theme.target : Theme.buttonHeight
    horizontalPadding: Theme.unit * 1.5
    fill: main ? Theme.accent : quiet ? Theme.none : Theme.surface
    outline: main || quiet ? Theme.none : Theme.line

    face: Item {
        id: content

        readonly property real lead: root.glyph ? Theme.iconSize + Theme.unit : 0

        implicitWidth: lead + label.implicitWidth

        Repeater {
            model: root.glyph ? 1 : 0

            Icon {
                x: label.x - content.lead
                y: (content.height - height) / 2
                path: root.glyph
                color: root.ink
            }
        }

        Label {
            id: label

            x: Math.round((content.width - width + content.lead) / 2)
            width: Math.min(implicitWidth, content.width - content.lead)
            anchors.verticalCenter: parent.verticalCenter
            color: root.ink
            font.weight: Font.DemiBold
            wrapMode: Text.NoWrap
            text: root.text

            Accessible.ignored: true
        }
    }
}
