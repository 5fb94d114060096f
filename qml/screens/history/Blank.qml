import QtQuick
import "../.."
import "../../controls"

// What stands in for a list or a replay when there is none: a sign, why, and perhaps a button.
Column {
    id: root

    required property string glyph
    required property string title
    required property string detail
    property string action
    property color ink: Theme.quietText

    signal acted

    spacing: Theme.gap

    Icon {
        anchors.horizontalCenter: parent.horizontalCenter
        size: Theme.largeAvatarSize
        weight: 1.5
        path: root.glyph
        color: root.ink
    }

    Heading {
        width: root.width
        horizontalAlignment: Text.AlignHCenter
        text: root.title
    }

    Label {
        width: root.width
        bottomPadding: Theme.gap
        horizontalAlignment: Text.AlignHCenter
        color: Theme.quietText
        text: root.detail
    }

    Button {
        width: Math.min(root.width, Theme.panelWidth * Theme.growth)
        anchors.horizontalCenter: parent.horizontalCenter
        visible: root.action !== ""
        focus: visible
        main: true
        text: root.action
        onClicked: root.acted()
    }
}
