import QtQuick
import "../.."
import "../../controls"

// Someone in the lobby: their character, over their name.
Item {
    id: root

    required property int attendee
    required property string name
    required property int character
    required property bool mine
    required property bool bot
    required property bool leads
    required property bool watches
    required property int away
    required property bool lagging
    required property bool removable
    required property real faceSize

    signal removed
    signal dressed

    function standing(): string {
        if (root.away > 0)
            return qsTr("Reconnecting, %1 s").arg(root.away);
        if (root.lagging)
            return qsTr("Too busy for Bluetooth");
        return Array.from([root.mine && qsTr("You"), root.leads && qsTr("Host"), root.watches && qsTr("Watching"), root.bot && qsTr("Bot")]).filter(Boolean).join(" · ");
    }

    function react(word: string): void {
        face.react(Cast.moodOf(word));
    }

    implicitHeight: words.y + words.height + Theme.unit
    Component.onCompleted: face.react("cheer")

    Pressable {
        anchors.fill: parent
        visible: root.mine
        radius: Theme.radius
        fill: Theme.surface
        outline: Theme.line
        text: qsTr("Change your character")
        onClicked: root.dressed()

        face: Item {
            Icon {
                x: parent.width - width - Theme.unit
                y: Theme.unit + Theme.tight / 2
                size: Theme.smallIconSize
                path: Icons.pencil
                color: Theme.quietText
            }
        }
    }

    Character {
        id: face

        x: Math.round((root.width - width) / 2)
        y: Theme.tight
        size: root.faceSize
        opacity: root.watches || root.away > 0 ? 0.7 : 1
        character: root.character
        mood: root.away > 0 ? "asleep" : root.lagging ? "fret" : "calm"
        alive: true
    }

    Column {
        id: words

        x: Theme.tight
        y: face.y + face.height
        width: root.width - 2 * x

        Label {
            width: parent.width
            horizontalAlignment: Text.AlignHCenter
            font.pixelSize: root.faceSize > Theme.largeAvatarSize && root.name.length <= 10 ? Theme.bodySize : Theme.captionSize
            font.weight: Font.Bold
            text: root.name
        }

        Caption {
            width: parent.width
            visible: text !== ""
            horizontalAlignment: Text.AlignHCenter
            color: root.away > 0 || root.lagging ? Theme.gold : Theme.quietText
            text: root.standing()
        }
    }

    Pressable {
        x: root.width - width + Theme.tight
        y: -Theme.tight
        visible: root.removable && !root.mine
        text: qsTr("Remove %1").arg(root.name)
        onClicked: root.removed()

        face: Item {
            Icon {
                anchors.centerIn: parent
                size: Theme.smallIconSize
                path: Icons.close
                color: Theme.quietText
            }
        }
    }
}
