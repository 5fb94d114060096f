pragma ComponentBehavior: Bound
import QtQuick
import ".."

// A pill. Each screen has one that is `main`; a `quiet` one lies flat. Give it a width
// and no height, so that it can grow when its text is enlarged.
Pressable {
    id: root

    property bool main: false
    property bool quiet: false
    // No higher than it has to be.
    property bool slim: quiet
    // Off where its height is fixed, as beside a board. Its text then shrinks to fit.
    property bool wraps: true
    property string glyph
    property int textSize: (main && !slim && !Theme.compact && !Theme.enlarged && width > Theme.panelWidth - Theme.target ? 1.2 : 1) * Theme.bodySize
    readonly property color ink: main ? Theme.accentText : quiet ? Theme.quietText : Theme.text

    implicitHeight: Math.max(slim ? Theme.target : Theme.buttonHeight, Math.ceil(label.implicitHeight) + Theme.unit)
    horizontalPadding: Theme.unit * 1.5
    fill: main ? Theme.accent : quiet ? Theme.panel : Theme.surface
    outline: main || quiet ? Theme.none : Theme.line

    face: Item {
        id: content

        readonly property real glyphRoom: root.glyph ? Theme.iconSize + Theme.unit : 0
        // The glyph gives way to enlarged words.
        readonly property real lead: Theme.enlarged && implicitWidth > width + 1 ? 0 : glyphRoom

        implicitWidth: glyphRoom + label.implicitWidth

        Repeater {
            model: root.glyph ? 1 : 0

            Icon {
                x: label.x - content.lead
                y: (content.height - height) / 2
                visible: content.lead > 0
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
            font.pixelSize: root.textSize
            font.weight: root.quiet ? Font.DemiBold : root.main ? Font.ExtraBold : Font.Bold
            horizontalAlignment: Theme.enlarged ? Text.AlignHCenter : Text.AlignLeft
            verticalAlignment: Text.AlignVCenter
            wrapMode: Theme.enlarged && root.wraps ? Text.WordWrap : Text.NoWrap
            text: root.text

            Accessible.ignored: true
        }
    }
}
