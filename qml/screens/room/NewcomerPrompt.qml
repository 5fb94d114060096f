import QtQuick
import Conquer
import "../.."
import "../../controls"

// Asks the leader whether to let in the first of those who are waiting. It never takes the focus.
Card {
    id: root

    required property LobbyModel lobby
    // In a match Tab belongs to the game, and the menu has the same two choices.
    property bool tabStops: true
    readonly property int newcomer: lobby.newcomer
    readonly property bool stacked: width < 5 * Theme.target

    implicitHeight: (stacked ? words.height + Theme.unit + choices.height : Math.max(words.height, choices.height)) + Theme.unit
    visible: newcomer > 0
    radius: Theme.radius
    border.color: Theme.gold
    border.width: Theme.hairline
    onNewcomerChanged: {
        grace.restart();
        if (visible && newcomer > 0)
            App.announce(Words.request(lobby));
    }

    Label {
        id: words

        x: Theme.gap
        y: root.stacked ? Theme.unit : Math.round((root.height - height) / 2)
        width: (root.stacked ? root.width - Theme.gap : choices.x) - x
        font.pixelSize: Math.min(Theme.captionSize, 1.3 * Theme.boardCaptionSize)
        font.weight: Font.DemiBold
        text: Words.request(root.lobby)

        Accessible.role: Accessible.AlertMessage
    }

    Row {
        id: choices

        x: root.width - width - Theme.tight
        y: root.stacked ? root.height - height - Theme.tight : Math.round((root.height - height) / 2)
        enabled: !grace.running
        opacity: enabled ? 1 : Theme.dimmed
        spacing: Theme.tight

        IconButton {
            activeFocusOnTab: root.tabStops
            glyph: Icons.close
            ink: Theme.quietText
            text: Words.fill(qsTr("Turn %1 away"), [root.lobby.newcomerName])
            onClicked: root.lobby.admit(root.newcomer, false)
        }

        IconButton {
            activeFocusOnTab: root.tabStops
            glyph: Icons.tick
            fill: Theme.accent
            ink: Theme.accentText
            text: Words.fill(qsTr("Let %1 in"), [root.lobby.newcomerName])
            onClicked: root.lobby.admit(root.newcomer, true)
        }
    }

    // It may appear, or change to the next in line, just under a finger.
    Timer {
        id: grace

        interval: Theme.glance
    }
}
