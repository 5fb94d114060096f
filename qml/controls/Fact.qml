import QtQuick
import ".."

// A setting that can only be read: its name, and its value at the right.
Item {
    id: root

    required property string label
    required property string value

    implicitHeight: Math.max(words.height, figure.height)

    Accessible.role: Accessible.StaticText
    Accessible.name: Words.fill(qsTr("%1: %2"), [label, value])

    Label {
        id: words

        x: Theme.unit
        width: figure.x - 2 * Theme.unit
        color: Theme.quietText
        text: root.label

        Accessible.ignored: true
    }

    Label {
        id: figure

        x: root.width - width - Theme.unit
        width: Math.min(implicitWidth, root.width / 2)
        font.weight: Font.DemiBold
        text: root.value

        Accessible.ignored: true
    }
}
