import QtQuick
import "../../controls"

// A number, after an icon of what it counts.
Row {
    id: root

    required property string glyph
    required property color ink
    required property real size
    property alias text: figure.text
    property alias color: figure.color

    height: parent.height
    spacing: Math.round(0.18 * size)

    Glyph {
        anchors.verticalCenter: parent.verticalCenter
        name: root.glyph
        size: Math.round(0.8 * root.size)
        weight: 2.6
        color: root.ink
    }

    Lettering {
        id: figure

        anchors.verticalCenter: parent.verticalCenter
        size: root.size
    }
}
