import QtQuick
import "../.."
import "../../controls"

// Offers a way back into a match.
FocusScope {
    id: root

    required property string sentence
    required property string yes
    required property string no

    signal accepted
    signal declined

    Card {
        anchors.fill: parent
        radius: height / 2
        border.color: Theme.accent
        border.width: Theme.hairline
    }

    Caption {
        x: decline.x + decline.width
        width: accept.x - x - Theme.unit
        anchors.verticalCenter: parent.verticalCenter
        color: Theme.text
        maximumLineCount: 3
        text: root.sentence
    }

    Button {
        id: accept

        x: root.width - width - y
        y: (root.height - height) / 2
        height: Theme.target
        horizontalPadding: 2 * Theme.unit
        focus: true
        main: true
        text: root.yes
        onClicked: root.accepted()
    }

    IconButton {
        id: decline

        x: Theme.tight
        y: accept.y
        glyph: Icons.close
        ink: Theme.quietText
        text: root.no
        onClicked: root.declined()
    }
}
