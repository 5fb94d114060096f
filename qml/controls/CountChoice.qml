import QtQuick
import ".."

// A whole number from a range too long for a Choice. Left and Right change it.
Item {
    id: root

    required property string label
    required property int value
    required property int least
    required property int most

    signal chosen(int value)

    function pick(wanted: int): void {
        root.chosen(Math.max(root.least, Math.min(root.most, wanted)));
    }

    implicitHeight: fewer.y + fewer.height

    Caption {
        id: caption

        x: Theme.unit
        text: root.label

        Accessible.ignored: true
    }

    Slider {
        y: fewer.y
        width: fewer.x - Theme.unit
        leftPadding: Theme.unit
        from: root.least
        to: root.most
        stepSize: 1
        value: root.value
        label: ""
        onMoved: value => root.pick(Math.round(value))

        Accessible.name: Words.fill(qsTr("%1: %2"), [root.label, root.value])
    }

    IconButton {
        id: fewer

        x: figure.x - width
        y: caption.height + Theme.tight
        activeFocusOnTab: false
        opacity: root.value > root.least ? 1 : Theme.dimmed
        outline: Theme.line
        glyph: Icons.minus
        text: qsTr("Fewer")
        onClicked: root.pick(root.value - 1)
    }

    Heading {
        id: figure

        x: more.x - width
        width: Theme.target * Theme.growth
        anchors.verticalCenter: fewer.verticalCenter
        horizontalAlignment: Text.AlignHCenter
        text: root.value

        Accessible.ignored: true
    }

    IconButton {
        id: more

        x: root.width - width
        y: fewer.y
        activeFocusOnTab: false
        opacity: root.value < root.most ? 1 : Theme.dimmed
        outline: Theme.line
        glyph: Icons.plus
        text: qsTr("More")
        onClicked: root.pick(root.value + 1)
    }
}
