pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"

// One button, which opens into the reactions: in one row if there is room, and otherwise in two.
FocusScope {
    id: root

    required property LobbyModel lobby
    // In a match the arrows and Tab belong to the game, so the keys 1 to 6 stand in.
    property bool numbered: false
    property bool open: false
    readonly property list<string> words: Array.from(lobby.reactions)
    readonly property int columns: width >= words.length * Theme.target ? words.length : words.length / 2
    readonly property real rowHeight: Theme.target + (numbered ? 0 : Math.round(Theme.captionGain / 2))

    implicitHeight: words.length / columns * rowHeight

    // Whoever has come here with the keys is not hurried.
    Timer {
        interval: 2 * Theme.notice
        running: root.open && !root.activeFocus
        onTriggered: root.open = false
    }

    Pressable {
        x: root.width - width
        y: root.height - height
        visible: !root.open
        focus: visible
        activeFocusOnTab: !root.numbered
        fill: Theme.panel
        text: qsTr("React")
        onClicked: root.open = true

        face: Item {
            Character {
                anchors.centerIn: parent
                anchors.verticalCenterOffset: -Theme.tight / 2
                size: Theme.target - Theme.unit
                character: root.lobby.character
                mood: "cheer"
            }
        }
    }

    Panel {
        anchors.fill: parent
        visible: root.open
        radius: Math.min(Theme.radius, root.rowHeight / 3)
        color: Theme.well

        Repeater {
            model: root.open ? root.words.length : 0

            Pressable {
                id: button

                required property int index
                readonly property string word: root.words[index]

                x: index % root.columns * width
                y: Math.floor(index / root.columns) * height
                width: Math.floor(root.width / root.columns)
                height: root.rowHeight
                radius: Theme.gap
                focus: index === 0
                activeFocusOnTab: !root.numbered
                text: qsTr("Say “%1”").arg(Words.reaction(word))
                onClicked: {
                    root.lobby.react(word);
                    root.open = false;
                }

                face: Item {
                    Character {
                        x: Math.round((parent.width - width) / 2)
                        size: Theme.iconSize + Theme.tight
                        character: root.lobby.character
                        mood: Cast.moodOf(button.word)
                    }

                    Caption {
                        width: parent.width - Theme.tight
                        tallest: parent.height - Theme.iconSize
                        anchors.horizontalCenter: parent.horizontalCenter
                        anchors.bottom: parent.bottom
                        horizontalAlignment: Text.AlignHCenter
                        wrapMode: Text.NoWrap
                        text: root.numbered && App.usesKeys ? button.index + 1 : Words.reaction(button.word)

                        Accessible.ignored: true
                    }
                }
            }
        }
    }
}
