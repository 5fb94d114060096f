import QtQuick
import Conquer
import "../.."
import "../../controls"

// A server's name and how it is doing, in words and in colour.
Item {
    id: root

    required property string name
    required property int condition
    required property bool own
    required property int rooms
    readonly property color ink: condition === ServerList.Reachable ? Theme.good : condition === ServerList.Asking ? Theme.quietText : condition === ServerList.KeyChanged ? Theme.bad : Theme.gold
    readonly property string standing: {
        switch (condition) {
        case ServerList.Reachable:
            return !own ? qsTr("Found on this network") : rooms === 0 ? qsTr("Online") : qsTr("Online · %n room(s)", "", rooms);
        case ServerList.Unreachable:
            return qsTr("Can't be reached");
        case ServerList.Full:
            return qsTr("Server full");
        case ServerList.KeyChanged:
            return qsTr("Its key has changed");
        default:
            return qsTr("Connecting…");
        }
    }

    implicitHeight: Math.max(Theme.target, words.height)

    Box {
        id: badge

        anchors.verticalCenter: parent.verticalCenter
        width: Theme.avatarSize
        height: width
        radius: 1.5 * Theme.unit
        color: Theme.well

        Icon {
            anchors.centerIn: parent
            path: root.condition === ServerList.KeyChanged ? Icons.warning : Icons.server
            color: root.ink
        }
    }

    Column {
        id: words

        x: badge.width + Theme.gap
        width: root.width - x
        anchors.verticalCenter: parent.verticalCenter

        Label {
            width: parent.width
            font.weight: Font.DemiBold
            wrapMode: Text.NoWrap
            text: root.name

            Accessible.ignored: true
        }

        Caption {
            width: parent.width
            color: root.ink
            text: root.standing

            Accessible.ignored: true
        }
    }
}
