import QtQuick
import ".."

// A sentence at the foot of a screen, with perhaps one thing to do about it.
Card {
    id: root

    required property string sentence
    property string action
    property color ink: Theme.text
    // Input goes through to whatever it lies over.
    property bool passive: false
    readonly property bool stacked: Theme.cramped && action !== "" && width < Theme.columnWidth

    signal acted

    height: Math.max(Theme.target + Theme.unit, words.height + 2 * Theme.unit + (stacked ? button.height : 0))
    visible: sentence !== ""
    color: Theme.well
    border.color: Theme.accent
    border.width: Theme.hairline

    // A tap that misses the button must not reach the row underneath.
    MouseArea {
        anchors.fill: parent
        enabled: !root.passive
    }

    Label {
        id: words

        x: Theme.inset
        width: (button.visible && !root.stacked ? button.x : root.width - Theme.gap) - x - Theme.unit
        y: root.stacked ? Theme.unit : Math.round((root.height - height) / 2)
        color: root.ink
        text: root.sentence

        Accessible.role: Accessible.AlertMessage
    }

    Button {
        id: button

        x: root.width - width - Theme.tight
        y: root.stacked ? root.height - height - Theme.tight : Math.round((root.height - height) / 2)
        slim: true
        visible: root.action !== ""
        main: true
        glyph: Icons.undo
        text: root.action
        onClicked: root.acted()
    }
}
