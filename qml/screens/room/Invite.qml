import QtQuick
import Conquer
import "../.."
import "../../controls"

// For a friend who does not see the room in their list: its address, and its invite to copy or scan.
Card {
    id: root

    required property GameModel game
    required property bool showsCode
    // The whole invite as text, which few will want to read.
    required property bool spellsOut
    required property bool upright
    readonly property list<string> addresses: Array.from(game.addresses)
    readonly property string address: addresses[0] ?? ""
    readonly property bool offline: address.startsWith("127.")
    readonly property bool byRadio: !game.server && game.bluetooth.on && !game.bluetooth.trouble
    // An address that is broken over two lines is easily mistyped.
    readonly property bool addressFits: addressSize.advanceWidth <= width - Math.max(code.smallest, codeShare * width) - 3 * Theme.gap
    readonly property bool stacked: showsCode && (upright || !addressFits || Theme.cramped && width < Theme.columnWidth)
    readonly property real codeShare: Theme.cramped ? 0.25 : 0.42

    function note(): string {
        if (!root.offline)
            return root.addresses.length > 1 ? qsTr("On another network, try: %1").arg(Array.from(root.addresses).slice(1).join(", ")) : "";
        if (root.game.server)
            return qsTr("This address works only on this device.");
        return root.byRadio ? qsTr("This device is not on a network, so friends find you only by Bluetooth.") : qsTr("This device is not on a network. Connect to Wi-Fi or start a hotspot.");
    }

    implicitHeight: notes.y + notes.height + Theme.gap
    radius: Theme.radius

    // What scrolls under it must not be pressed through it.
    MouseArea {
        anchors.fill: parent
    }

    TextMetrics {
        id: addressSize

        font: addressLabel.font
        text: root.address
    }

    InviteCode {
        id: code

        x: root.stacked ? Math.round((root.width - width) / 2) : Theme.gap
        y: Theme.gap
        visible: root.showsCode
        room: (root.upright ? 0.85 : root.stacked ? 0.6 : root.codeShare) * root.width
        text: root.showsCode ? root.game.invite : ""
    }

    Column {
        id: words

        x: Theme.gap + (root.showsCode && !root.stacked ? code.width + Theme.gap : 0)
        y: code.y + (root.stacked ? code.height + Theme.gap : Math.max(0, (code.height - height) / 2))
        width: root.width - x - Theme.gap
        spacing: Theme.unit

        Caption {
            width: parent.width
            text: root.game.server ? qsTr("Friends find this room on %1, or enter:").arg(root.game.server) : qsTr("Friends find you under Nearby games, or enter:")
        }

        Label {
            id: addressLabel

            width: parent.width
            color: Theme.gold
            font.weight: Font.Bold
            text: root.address
        }

        Button {
            width: parent.width
            slim: true
            horizontalPadding: Theme.tight
            glyph: copied.text ? Icons.tick : Icons.copy
            text: copied.text || qsTr("Copy")
            onClicked: {
                App.copy(root.game.invite);
                copied.say(qsTr("Copied"), Theme.good);
            }

            Accessible.name: copied.text || qsTr("Copy the invite")

            Notice {
                id: copied
            }
        }
    }

    Column {
        id: notes

        x: Theme.gap
        y: Math.max(code.y + code.height, words.y + words.height) + (height > 0 ? Theme.unit : 0)
        width: root.width - 2 * x
        spacing: Theme.tight

        Caption {
            width: parent.width
            visible: root.spellsOut
            font.weight: Font.Normal
            wrapMode: Text.WrapAnywhere
            text: root.game.invite
        }

        Caption {
            width: parent.width
            visible: text !== ""
            color: root.offline ? Theme.gold : Theme.quietText
            text: root.note()
        }
    }
}
