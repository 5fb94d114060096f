import QtQuick
import Conquer
import "../.."
import "../../controls"
import "../../screens/room"

// The room's code, for whoever comes late.
Row {
    id: root

    required property GameModel game
    required property real room
    required property bool captioned
    readonly property string link: game.links[0]?.link ?? game.invite

    spacing: Theme.inset

    Caption {
        anchors.verticalCenter: parent.verticalCenter
        visible: root.link !== "" && root.captioned
        horizontalAlignment: Text.AlignRight
        color: Theme.text
        font.weight: Font.Bold
        text: Array.of(qsTr("Join any time"), Hotspot.code && qsTr("First the Wi-Fi, on the left"), root.game.links[0]?.address, root.game.lobby.code && qsTr("Code %1").arg(App.isolated(root.game.lobby.code))).filter(Boolean).join("\n")
    }

    InviteCode {
        visible: text !== ""
        room: root.room
        smallest: 2 * modules
        text: Hotspot.code

        Accessible.name: qsTr("The Wi-Fi as a QR code")
    }

    InviteCode {
        visible: root.link !== ""
        room: root.room
        smallest: 2 * modules
        text: root.link

        Card {
            anchors.fill: parent
            anchors.margins: -Theme.tight
            z: -1
            radius: Theme.gap
            color: Theme.codePaper
        }
    }
}
