import QtQuick
import Conquer
import "../.."
import "../../controls"

// What stands in for a list or a replay when there is none: a face, why, and perhaps a button.
Panel {
    id: root

    required property string title
    required property string detail
    property string action
    property bool troubled: false

    signal acted

    implicitHeight: words.height + 2 * words.y

    Column {
        id: words

        x: Theme.gap
        y: Theme.margin
        width: root.width - 2 * x
        spacing: Theme.gap

        Character {
            anchors.horizontalCenter: parent.horizontalCenter
            size: (Theme.compact ? 1 : 1.5) * Theme.largeAvatarSize
            character: App.preferences.character
            mood: root.troubled ? "fret" : "asleep"
        }

        Heading {
            width: parent.width
            horizontalAlignment: Text.AlignHCenter
            text: root.title
        }

        Label {
            width: parent.width
            horizontalAlignment: Text.AlignHCenter
            color: Theme.quietText
            text: root.detail
        }

        Button {
            width: Math.min(parent.width, Theme.panelWidth * Theme.growth)
            anchors.horizontalCenter: parent.horizontalCenter
            visible: root.action !== ""
            focus: visible
            main: true
            text: root.action
            onClicked: root.acted()
        }
    }

    onVisibleChanged: {
        if (visible)
            App.announce(`${title}. ${detail}`);
    }
}
