import QtQuick
import Conquer
import "../.."
import "../../controls"

// A tile beside the pyramid: the grinder, or the way to arranging.
Spot {
    id: root

    required property rect box
    required property string glyph
    property bool available: true

    x: box.x
    y: box.y
    width: box.width
    height: box.height
    radius: Theme.gap
    scale: aimed && lit ? 1.1 : 1

    NumberTransition on scale {
        duration: Theme.feedback
    }

    Box {
        anchors.fill: parent
        radius: root.radius
        color: root.available ? Theme.surface : Theme.panel
        border.color: Theme.line
        border.width: Theme.hairline
    }

    Glyph {
        id: icon

        x: (root.width - width) / 2
        y: Math.round((root.height - height - caption.height) / 2)
        name: root.glyph
        size: Math.round(Math.min(0.48 * root.height, 0.52 * root.width))
        weight: 1.9
        color: root.lit ? Theme.good : root.available ? Theme.text : Qt.alpha(Theme.quietText, Theme.dimmed)
    }

    Caption {
        id: caption

        x: Theme.tight / 2
        y: icon.y + icon.height
        width: root.width - Theme.tight
        height: Math.round(1.3 * font.pixelSize)
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignBottom
        font.pixelSize: Math.min(Theme.captionSize, 0.22 * Math.max(Theme.target, root.width))
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 0.6 * Theme.boardCaptionSize
        wrapMode: Text.NoWrap
        text: root.label

        Accessible.ignored: true
    }
}
