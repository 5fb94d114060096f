import QtQuick
import ".."

// A setting that can only be read: its name, and its value at the right or under it.
Item {
    id: root

    required property string label
    required property string value
    readonly property bool stacked: Theme.enlarged && both.advanceWidth + 3 * Theme.unit > width

    implicitHeight: Math.max(words.height, figure.y + figure.height)

    Accessible.role: Accessible.StaticText
    Accessible.name: Words.fill(qsTr("%1: %2"), [label, value])

    // A label's own width would depend on the room that it is given.
    TextMetrics {
        id: both

        font: figure.font
        text: Theme.enlarged ? root.label + root.value : ""
    }

    Label {
        id: words

        x: Theme.unit
        width: (root.stacked ? root.width : figure.x) - 2 * Theme.unit
        color: Theme.quietText
        text: root.label

        Accessible.ignored: true
    }

    Label {
        id: figure

        x: root.width - width - Theme.unit
        y: root.stacked ? words.height : 0
        width: Math.min(implicitWidth, Theme.enlarged ? root.width - 2 * Theme.unit : root.width / 2)
        font.weight: Font.DemiBold
        text: root.value

        Accessible.ignored: true
    }
}
