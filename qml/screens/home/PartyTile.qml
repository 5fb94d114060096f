pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"

// Opens a room for a party.
Pressable {
    id: root

    readonly property real pad: Theme.compact ? 1.5 * Theme.unit : Theme.inset
    readonly property bool roomy: height > 28 * Theme.unit && !Theme.enlarged
    readonly property real castSize: Theme.cramped ? 0 : Math.min(0.72 * height, (Theme.compact || Theme.enlarged ? 0.29 : 0.32) * width)

    implicitHeight: Theme.enlarged ? Math.max(2 * Theme.target, words.implicitHeight + 2 * pad) : (Theme.compact ? 2.3 : 3.3) * Theme.target
    radius: 1.2 * Theme.radius
    fill: Theme.accent
    lip: 1.5 * Theme.lip
    text: qsTr("Party")

    Accessible.description: detail.text

    face: Item {
        Rectangle {
            y: Math.floor(root.lip / 2)
            width: root.width
            height: root.height - root.lip
            visible: Theme.decorated
            radius: root.radius

            gradient: Gradient {
                GradientStop {
                    color: Qt.alpha(Theme.medals[2], 0)
                }
                GradientStop {
                    position: 1
                    color: Qt.alpha(Theme.medals[2], 0.9)
                }
            }
        }

        Rays {
            x: Math.round(root.width - 0.81 * root.castSize - Theme.tight - width / 2)
            anchors.verticalCenter: parent.verticalCenter
            visible: Theme.decorated && root.castSize > 0
            size: visible ? Math.min(root.height, 1.7 * root.castSize) : 0
        }

        // Two friends, and the player between them.
        Repeater {
            model: [[1.66, 0.76, 1, 5], [0.73, 0.76, 3, 6], [1.36, 1.1, 0, 0]]

            Character {
                required property var modelData
                required property int index

                x: Math.round(root.width - modelData[0] * root.castSize - Theme.tight)
                y: Math.round((root.height + root.castSize) / 2 - height - (index === 2 ? -0.02 : -0.16) * root.castSize)
                visible: Theme.decorated && root.castSize > 0
                size: modelData[1] * root.castSize
                character: index === 2 ? App.preferences.character : Cast.of(modelData[2] + App.preferences.character % Cast.colours % 2 * 4, modelData[3])
                mood: index === 2 ? "cheer" : "calm"
                alive: true
            }
        }

        Column {
            id: words

            x: root.pad
            anchors.verticalCenter: parent.verticalCenter
            width: root.width - 2 * x - (Theme.compact || Theme.enlarged ? 1.56 : 1.42) * root.castSize
            spacing: Theme.tight

            Title {
                width: parent.width
                color: Theme.accentText
                font.pixelSize: root.roomy ? Theme.heroSize : (Theme.compact || Theme.enlarged ? 1 : 1.15) * Theme.titleSize
                text: root.text

                Accessible.ignored: true
            }

            Caption {
                id: detail

                width: parent.width
                color: Theme.accentText
                font.pixelSize: root.roomy ? Theme.bodySize : Theme.captionSize
                font.weight: Font.DemiBold
                text: qsTr("2 to 16 friends, nothing to install").replace(", ", Theme.compact || Theme.enlarged ? ", " : ",\n")

                Accessible.ignored: true
            }

            Item {
                width: parent.width
                height: Theme.target
                visible: !Theme.compact && !Theme.enlarged

                Box {
                    y: Theme.unit
                    width: Math.min(parent.width, action.implicitWidth + 4 * Theme.unit)
                    height: parent.height - y
                    radius: Math.min(height / 2, Theme.largeRadius)
                    color: Theme.accentText

                    Caption {
                        id: action

                        anchors.centerIn: parent
                        color: Theme.accent
                        font.pixelSize: detail.font.pixelSize
                        font.weight: Font.Bold
                        text: qsTr("Open a room")

                        Accessible.ignored: true
                    }
                }
            }
        }
    }
}
