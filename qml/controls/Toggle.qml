import QtQuick
import Conquer
import ".."

// On or off. It asks for the change with `clicked`, and shows whatever `isOn` then is.
Pressable {
    id: root

    required property bool isOn
    // Shown beside the switch.
    property string note

    horizontalPadding: Theme.unit
    scale: 1

    Accessible.role: Accessible.CheckBox
    Accessible.checked: isOn
    Accessible.description: note

    face: Item {
        implicitHeight: label.height + (Theme.enlarged ? Theme.unit : 0)

        Label {
            id: label

            width: aside.x - Theme.unit
            anchors.verticalCenter: parent.verticalCenter
            text: root.text

            Accessible.ignored: true
        }

        Heading {
            id: aside

            x: track.x - (root.note ? width + Theme.gap : 0)
            width: Math.min(implicitWidth, track.x / 2)
            anchors.verticalCenter: parent.verticalCenter
            color: Theme.gold
            font.letterSpacing: Theme.hairline
            wrapMode: Text.NoWrap
            text: root.note

            Accessible.ignored: true
        }

        Box {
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
                color: root.isOn ? Theme.accentText : Theme.powerMark

                Behavior on travel {
                    NumberAnimation {
                        duration: Theme.feedback
                    }
                }
            }
        }
    }
}
