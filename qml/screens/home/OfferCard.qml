import QtQuick
import "../.."
import "../../controls"

// Offers a way back into a match.
FocusScope {
    id: root

    required property string sentence
    required property string yes
    required property string no
    readonly property bool stacked: Theme.cramped && width < Theme.columnWidth

    signal accepted
    signal declined

    implicitHeight: words.implicitHeight + 2 * Theme.unit + (stacked ? accept.height + Theme.unit : 0)

    Card {
        anchors.fill: parent
        radius: Math.min(height / 2, Theme.largeRadius + Theme.tight)
        border.color: Theme.accent
        border.width: Theme.hairline
    }

    Caption {
        id: words

        x: root.stacked ? 2 * Theme.unit : decline.x + decline.width
        y: root.stacked ? Theme.unit : Math.round((root.height - height) / 2)
        width: (root.stacked ? root.width : accept.x) - x - Theme.unit
        color: Theme.text
        maximumLineCount: root.stacked ? 6 : 3
        text: root.sentence
    }

    Button {
        id: accept

        x: root.width - width - (Theme.enlarged ? Theme.unit : y)
        y: root.stacked ? root.height - height - Theme.unit : (root.height - height) / 2
        slim: true
        wraps: false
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
