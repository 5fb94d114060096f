import QtQuick
import "../.."
import "../../controls"

// Someone in the lobby.
Item {
    id: root

    required property int attendee
    required property string name
    required property string initial
    required property int tint
    required property bool mine
    required property bool bot
    required property bool leads
    required property bool watches
    required property int away
    required property bool lagging
    required property bool removable
    // Shown in place of the initial.
    readonly property string glyph: away > 0 ? Icons.wifi : bot ? Icons.bot : watches ? Icons.eye : ""

    signal removed

    function standing(): string {
        if (root.away > 0)
            return qsTr("Reconnecting, %1 s").arg(root.away);
        if (root.lagging)
            return qsTr("Too busy for Bluetooth");
        return Array.from([root.mine && qsTr("You"), root.leads && qsTr("Host"), root.watches && qsTr("Watching"), root.bot && qsTr("Bot")]).filter(Boolean).join(" · ");
    }

    implicitHeight: Math.max(Theme.target, words.height) + Theme.unit

    NumberAnimation on opacity {
        from: 0
        to: 1
        duration: Theme.transition
    }

    Avatar {
        id: avatar

        anchors.verticalCenter: parent.verticalCenter
        initial: root.glyph ? "" : root.initial
        color: root.watches || root.away > 0 ? Theme.line : Theme.seatColour(root.tint)

        Icon {
            anchors.centerIn: parent
            visible: root.glyph !== ""
            path: root.glyph
            color: root.away > 0 ? Theme.gold : root.bot ? Theme.seatText : Theme.text
        }
    }

    Column {
        id: words

        x: avatar.width + Theme.gap
        width: root.width - x - Theme.target
        anchors.verticalCenter: parent.verticalCenter

        Label {
            width: parent.width
            font.weight: Font.DemiBold
            wrapMode: Text.NoWrap
            text: root.name
        }

        Caption {
            width: parent.width
            visible: text !== ""
            color: root.away > 0 || root.lagging ? Theme.gold : Theme.quietText
            wrapMode: Theme.enlarged ? Text.WordWrap : Text.NoWrap
            text: root.standing()
        }
    }

    Icon {
        anchors.centerIn: remove
        visible: root.leads
        path: Icons.crown
        color: Theme.gold
    }

    IconButton {
        id: remove

        anchors.right: parent.right
        anchors.verticalCenter: parent.verticalCenter
        visible: root.removable && !root.mine
        glyph: Icons.close
        ink: Theme.quietText
        text: qsTr("Remove %1").arg(root.name)
        onClicked: root.removed()
    }
}
