import QtQuick
import Conquer
import "../.."
import "../../controls"
import "../../games"

// A room nearby, on Home. The whole card joins it.
Pressable {
    id: root

    required property string key
    required property string name
    required property int character
    required property string gameId
    required property int players
    required property int freeSeats
    required property bool playing
    required property bool joinsLate
    required property string obstacle
    required property bool gone
    // Home has another offer for that one.
    required property bool holdsMySeat
    readonly property bool open: !gone && obstacle === "" && freeSeats > 0 && (!playing || joinsLate) && !holdsMySeat

    horizontalPadding: Theme.unit
    fill: Theme.surface
    outline: Theme.accent
    text: qsTr("Join %1").arg(name)

    Accessible.description: detail.text

    face: Item {
        Character {
            id: avatar

            y: Math.round((parent.height - height) / 2 - 0.06 * height)
            size: Theme.cramped ? 0 : Math.min(Theme.avatarSize, parent.height)
            character: root.character
            mood: "cheer"
        }

        Column {
            x: avatar.width + Theme.unit
            width: (action.visible ? action.x : parent.width) - x - Theme.tight
            anchors.verticalCenter: parent.verticalCenter

            Label {
                width: parent.width
                font.weight: Font.Bold
                wrapMode: Text.NoWrap
                text: action.visible ? root.name : root.text

                Accessible.ignored: true
            }

            Caption {
                id: detail

                width: parent.width
                wrapMode: Text.NoWrap
                text: Catalog.titleOf(root.gameId) + " · " + qsTr("%1 here").arg(root.players)

                Accessible.ignored: true
            }
        }

        Box {
            id: action

            anchors.right: parent.right
            anchors.verticalCenter: parent.verticalCenter
            width: Math.ceil(verb.width) + 3 * Theme.unit
            height: Theme.target - Theme.unit
            visible: !Theme.enlarged
            radius: Math.min(height / 2, Theme.largeRadius)
            color: Theme.accent

            Label {
                id: verb

                anchors.centerIn: parent
                color: Theme.accentText
                font.weight: Font.Bold
                text: qsTr("Join")

                Accessible.ignored: true
            }
        }
    }
}
