import QtQuick
import ".."

// One rule of a game, beside a moving example of it if it has one.
Card {
    id: root

    property alias title: heading.text
    property alias detail: explanation.text
    property alias example: frame.data

    implicitHeight: Math.max(frame.height, words.height) + 2 * Theme.gap
    radius: Theme.radius

    Item {
        id: frame

        x: Theme.gap
        anchors.verticalCenter: parent.verticalCenter
        width: children.length > 0 ? Theme.exampleSize : 0
        height: width
    }

    Column {
        id: words

        x: frame.width + Theme.gap + Theme.unit
        width: root.width - x - Theme.gap
        anchors.verticalCenter: parent.verticalCenter
        spacing: Theme.tight

        Label {
            id: heading

            width: parent.width
            font.weight: Font.Bold
        }

        Caption {
            id: explanation

            width: parent.width
            font.weight: Font.Normal
            lineHeight: 1.1
        }
    }
}
