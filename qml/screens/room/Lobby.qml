pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"

// Waiting for the seats to fill. The host is shown the address to read out.
Message {
    id: root

    required property GameModel game
    readonly property bool hosting: game.addresses.length > 0
    readonly property string address: game.addresses[0] ?? ""

    signal departed

    title: game.vacancies > 0 ? qsTr("Waiting for %n player(s)", "", game.vacancies) : qsTr("Waiting for the others")
    detail: !hosting ? qsTr("You're in. The match starts when everyone is here.") : address.startsWith("127.") ? qsTr("This device is not on a network. Connect to Wi-Fi or start a hotspot, then host again.") : qsTr("On the same Wi-Fi, your friend chooses Join a game and types:")

    picture: Pulse {
        anchors.fill: parent
        glyph: Icons.wifi
    }

    Card {
        width: root.buttonWidth
        height: Theme.buttonHeight + Theme.unit
        visible: root.hosting
        radius: Theme.radius

        Title {
            anchors.fill: parent
            anchors.leftMargin: Theme.margin
            anchors.rightMargin: copy.width + Theme.gap
            horizontalAlignment: Text.AlignHCenter
            color: Theme.gold
            text: root.address
        }

        IconButton {
            id: copy

            anchors.right: parent.right
            anchors.rightMargin: Theme.unit
            anchors.verticalCenter: parent.verticalCenter
            glyph: copied.text ? Icons.tick : Icons.copy
            ink: copied.text ? Theme.good : Theme.quietText
            text: copied.text || qsTr("Copy the address")
            onClicked: {
                App.copy(root.address);
                copied.say(qsTr("Copied"), Theme.good);
            }

            Notice {
                id: copied
            }
        }
    }

    Caption {
        width: root.buttonWidth
        visible: root.game.addresses.length > 1
        horizontalAlignment: Text.AlignHCenter
        maximumLineCount: 2
        text: qsTr("On another network, try: %1").arg(Array.from(root.game.addresses).slice(1).join(", "))
    }

    Flow {
        id: seats

        readonly property int count: root.game.attendees.length + root.game.vacancies
        readonly property real seatWidth: Math.floor(width / Math.max(2, Math.min(4, count)))

        width: root.buttonWidth
        topPadding: Theme.compact ? 0 : Theme.gap
        bottomPadding: topPadding

        Repeater {
            model: seats.count

            Column {
                id: seat

                required property int index
                readonly property PlayerModel player: root.game.attendees[index] ?? null

                width: seats.seatWidth
                spacing: Theme.tight

                Avatar {
                    anchors.horizontalCenter: parent.horizontalCenter
                    size: Theme.largeAvatarSize
                    initial: seat.player?.initial ?? ""
                    color: seat.player ? Theme.seatColour(seat.player.tint) : Theme.none
                    border.color: Theme.line
                    border.width: seat.player ? 0 : Theme.stroke
                }

                Caption {
                    width: parent.width
                    horizontalAlignment: Text.AlignHCenter
                    color: seat.player ? Theme.text : Theme.quietText
                    wrapMode: Text.NoWrap
                    text: seat.player?.name ?? qsTr("Free seat")
                }
            }
        }
    }

    Button {
        width: root.buttonWidth
        focus: true
        text: root.hosting ? qsTr("Close the room") : qsTr("Leave")
        onClicked: root.departed()
    }
}
