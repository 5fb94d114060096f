import QtQuick
import "../.."
import "../../controls"

// A few words in a pill, in the middle of its parent.
Rectangle {
    id: root

    required property string sentence
    required property string glyph
    property color ink: Theme.text
    property bool large: false
    property alias tallest: words.tallest
    readonly property real lead: glyph ? icon.x + icon.width + Theme.unit : Theme.gap

    x: Math.round(((parent?.width ?? 0) - width) / 2)
    width: lead + words.width + Theme.gap
    height: words.contentHeight + 1.5 * Theme.unit
    radius: Math.min(height / 2, Theme.radius)
    color: Theme.surface
    border.color: ink
    border.width: Theme.hairline

    Icon {
        id: icon

        x: Theme.unit
        anchors.verticalCenter: parent.verticalCenter
        visible: root.glyph !== ""
        size: Theme.iconSize - (root.large ? 0 : Theme.tight)
        weight: 2
        path: root.glyph
        color: root.ink
    }

    Caption {
        id: words

        x: root.lead
        y: Math.round(0.75 * Theme.unit)
        width: Math.min(Math.ceil(implicitWidth), (root.parent?.width ?? 0) - root.lead - Theme.gap)
        wrapMode: heldHeight > 0 ? Text.WordWrap : Text.Wrap
        color: root.ink
        font.pixelSize: root.large ? Theme.bodySize : Theme.captionSize
        font.weight: Font.DemiBold
        text: root.sentence

        Accessible.role: Accessible.AlertMessage
    }
}
