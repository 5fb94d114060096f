pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"

// A few words in a pill, in the middle of its parent.
Box {
    id: root

    required property string sentence
    required property string glyph
    // Whoever says it, in place of a glyph, or -1.
    property int character: -1
    property string mood
    property color ink: Theme.text
    property bool large: false
    property alias tallest: words.tallest
    readonly property real lead: glyph || character >= 0 ? icon.x + icon.width + Theme.unit : Theme.gap

    x: Math.round(((parent?.width ?? 0) - width) / 2)
    width: lead + words.width + Theme.gap
    height: words.contentHeight + 1.5 * Theme.unit
    radius: Math.min(height / 2, Theme.radius)
    color: Theme.surface
    border.color: character >= 0 ? Theme.lineOf(character) : ink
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

    Repeater {
        model: root.character >= 0 ? 1 : 0

        Character {
            x: icon.x + (icon.width - width) / 2
            y: (root.height - height) / 2 - Theme.tight
            size: 1.5 * icon.size
            character: root.character
            mood: root.mood
        }
    }

    TextMetrics {
        id: unwrapped

        font: words.font
        text: root.sentence
    }

    Caption {
        id: words

        x: root.lead
        y: Math.round(0.75 * Theme.unit)
        width: Math.min(Math.ceil(unwrapped.advanceWidth) + Theme.hairline, (root.parent?.width ?? 0) - root.lead - Theme.gap)
        wrapMode: heldHeight > 0 ? Text.WordWrap : Text.Wrap
        color: root.ink
        font.pixelSize: root.large ? Theme.bodySize : Theme.captionSize
        font.weight: Font.DemiBold
        text: root.sentence

        Accessible.role: Accessible.AlertMessage
    }
}
