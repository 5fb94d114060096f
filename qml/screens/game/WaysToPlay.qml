import QtQuick
import "../.."
import "../../controls"
import "../../games"

// A game's ways to play without a bot, and its workshop.
Flow {
    id: root

    required property GameEntry entry
    required property Navigator navigator
    // How many fit in a row.
    required property int across
    readonly property bool hasSolo: entry.minPlayers === 1
    readonly property bool hasThird: entry.has("Workshop") || !hasSolo && entry.sharesScreen
    readonly property int count: 1 + hasSolo + hasThird
    // Where one is left over, it has a row to itself.
    readonly property int abreast: across === 2 && count === 2 && !entry.has("Workshop") ? 1 : Math.min(across, count)
    readonly property real share: Math.floor((width + spacing) / abreast - spacing)

    spacing: Theme.unit

    MatchSetup {
        id: alone

        gameId: root.entry.name
        kind: root.hasSolo ? "solo" : "shared"
    }

    Button {
        width: root.across === 2 && root.count === 3 ? root.width : root.share
        slim: Theme.compact
        glyph: width > 1.2 * Theme.narrowPanelWidth ? Icons.friends : ""
        text: qsTr("With a friend")
        onClicked: root.navigator.open(`Nearby/${root.entry.name}`)
    }

    Row {
        visible: root.hasSolo
        spacing: Theme.unit

        Button {
            id: solo

            width: root.share - (options.visible ? options.width + Theme.unit : 0)
            slim: Theme.compact
            glyph: width > 1.2 * Theme.narrowPanelWidth ? Icons.person : ""
            text: qsTr("One player")
            onClicked: root.entry.has("Solo") ? root.navigator.open(`Page/${root.entry.name}/Solo`) : alone.launch(root.navigator)
        }

        IconButton {
            id: options

            width: Theme.compact ? Theme.target : Theme.buttonHeight
            height: solo.height
            visible: !root.entry.has("Solo")
            fill: Theme.surface
            outline: Theme.line
            glyph: Icons.sliders
            text: qsTr("One-player options")
            onClicked: root.navigator.open(`Setup/${root.entry.name}/solo`)
        }
    }

    Button {
        width: root.share
        visible: root.hasThird
        slim: Theme.compact
        glyph: width < 1.2 * Theme.narrowPanelWidth ? "" : root.entry.has("Workshop") ? Icons.pencil : Icons.split
        text: root.entry.workshop || qsTr("Share this screen")
        onClicked: root.entry.has("Workshop") ? root.navigator.open(`Page/${root.entry.name}/Workshop`) : alone.offer(root.navigator)
    }
}
