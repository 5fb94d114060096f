import QtQuick
import ".."

// On or off. It asks for the change with `clicked`, and shows whatever `isOn` then is.
Pressable {
    id: root

    required property bool isOn

    horizontalPadding: Theme.unit
    scale: 1

    Accessible.role: Accessible.CheckBox
    Accessible.checked: isOn

    face: Item {
        implicitHeight: label.height

        Label {
            id: label

            width: track.x - Theme.unit
            anchors.verticalCenter: parent.verticalCenter
            text: root.text

            Accessible.ignored: true
        }

        Rectangle {
            id: track

            anchors.right: parent.right
            anchors.verticalCenter: parent.verticalCenter
            width: 6.5 * Theme.unit
            height: 4 * Theme.unit
            radius: height / 2
            color: root.isOn ? Theme.accent : Theme.line

            Disc {
                property real travel: root.isOn ? 1 : 0

                centre: Qt.point(track.radius + travel * (track.width - track.height), track.radius)
                diameter: track.height - Theme.unit
                color: Theme.accentText

                Behavior on travel {
                    NumberAnimation {
                        duration: Theme.feedback
                    }
                }
            }
        }
    }
}
