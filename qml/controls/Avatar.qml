import QtQuick
import ".."

// A player's initial, in their colour.
Rectangle {
    id: root

    required property string initial
    property int tint: 0
    property real size: Theme.avatarSize

    implicitWidth: size
    implicitHeight: size
    radius: size / 2
    color: Theme.seatColour(tint)

    Label {
        anchors.centerIn: parent
        color: Theme.seatText
        font.pixelSize: root.size * 0.42
        font.weight: Font.Bold
        text: root.initial

        Accessible.ignored: true
    }
}
