pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"

// A tap for each reaction, in one row if there is room and otherwise in two.
Grid {
    id: root

    required property LobbyModel lobby
    // In a match the arrows and Tab belong to the game, so the keys 1 to 6 stand in.
    property bool numbered: false
    readonly property list<string> words: Array.from(lobby.reactions)

    columns: width >= words.length * Theme.target ? words.length : words.length / 2

    Repeater {
        model: root.words.length

        Pressable {
            id: button

            required property int index
            readonly property string word: root.words[index]

            width: Math.floor(root.width / root.columns)
            height: Theme.target + (root.numbered ? 0 : Math.round(Theme.captionGain / 2))
            radius: Theme.gap
            activeFocusOnTab: !root.numbered
            text: qsTr("Say “%1”").arg(Words.reaction(word))
            onClicked: root.lobby.react(word)

            face: Item {
                Icon {
                    x: (parent.width - width) / 2
                    y: Theme.tight - Theme.hairline
                    weight: 1.8
                    path: Icons.reaction(button.word)
                    color: Theme.quietText
                }

                Caption {
                    width: parent.width - Theme.tight
                    tallest: parent.height - Theme.iconSize
                    anchors.horizontalCenter: parent.horizontalCenter
                    anchors.bottom: parent.bottom
                    anchors.bottomMargin: Theme.tight / 2
                    horizontalAlignment: Text.AlignHCenter
                    wrapMode: Text.NoWrap
                    text: root.numbered && App.usesKeys ? button.index + 1 : Words.reaction(button.word)

                    Accessible.ignored: true
                }
            }
        }
    }
}
