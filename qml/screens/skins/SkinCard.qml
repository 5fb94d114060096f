pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"

// A skin's name under its preview, which is drawn from its tokens and pictures and runs none of its code.
Pressable {
    id: root

    // One of App.skin.available.
    required property var skin
    required property bool chosen
    readonly property var tokens: Theme.dark ? skin.dark : skin.light

    implicitHeight: words.y + words.height + 3 * padding
    padding: 0.75 * Theme.unit
    radius: 0.6 * Theme.radius
    enabled: skin.usable
    opacity: enabled ? 1 : Theme.dimmed
    fill: chosen ? Theme.accent : Theme.surface
    text: skin.id === "" ? qsTr("Classic") : skin.name

    Accessible.role: Accessible.RadioButton
    Accessible.checked: chosen
    Accessible.description: note.text

    face: Item {
        // Any skin may be slow to draw, and this one has not been chosen, so the window does not wait for it.
        Image {
            id: preview

            readonly property real cell: Math.floor(height / 5)

            width: parent.width
            height: 0.7 * Theme.exampleSize
            asynchronous: true
            source: scenery.source
            sourceSize: Qt.size(width, height) // qmllint disable

            Scenery {
                id: scenery

                visible: false
                tokens: root.tokens
            }

            Drawing {
                anchors.horizontalCenter: parent.horizontalCenter
                y: Theme.tight
                size: 2.7 * preview.cell
                skin: root.tokens.skin
                layers: ["cast/head-ears.svg", "cast/body.svg", "cast/face-calm.svg"]
                ink: root.tokens.characters[0]
            }

            Box {
                anchors.fill: pieces
                anchors.margins: -Theme.tight / 2
                radius: Theme.unit * root.tokens.roundness
                color: root.tokens.panel
            }

            Row {
                id: pieces

                anchors.horizontalCenter: parent.horizontalCenter
                y: preview.height - height - Theme.unit

                Repeater {
                    model: 4

                    Piece {
                        required property int index

                        colour: index
                        size: preview.cell
                        source: Pieces.marked(root.tokens, index)
                    }
                }
            }
        }

        Column {
            id: words

            y: preview.height + Theme.tight
            width: parent.width

            Caption {
                id: name

                width: parent.width
                horizontalAlignment: Text.AlignHCenter
                color: root.chosen ? Theme.accentText : Theme.text
                font.weight: Font.Bold
                text: root.text

                Accessible.ignored: true
            }

            Caption {
                id: note

                width: parent.width
                visible: text !== ""
                horizontalAlignment: Text.AlignHCenter
                color: name.color
                font.weight: Font.Normal
                text: [root.skin.author, root.skin.hasCode ? qsTr("Runs code") : ""].filter(Boolean).join(" · ")

                Accessible.ignored: true
            }
        }
    }
}
