import QtQuick
import "../.."
import "../../controls"
import "../../games"

// Names the game that the room will play, and folds its settings out and in.
Pressable {
    id: root

    required property string gameId
    required property bool leads
    required property bool unfolded

    implicitHeight: Theme.buttonHeight
    horizontalPadding: Theme.inset
    fill: Theme.surface
    outline: Theme.line
    text: unfolded ? qsTr("Done") : leads ? qsTr("Change the game") : qsTr("About the game")

    Accessible.description: name.text

    face: Item {
        Icon {
            id: glyph

            anchors.verticalCenter: parent.verticalCenter
            path: Catalog.find(root.gameId).glyph
            color: Theme.gold
        }

        Label {
            id: name

            x: glyph.width + Theme.gap
            anchors.verticalCenter: parent.verticalCenter
            font.weight: Font.ExtraBold
            text: Catalog.titleOf(root.gameId)

            Accessible.ignored: true
        }

        Caption {
            anchors.right: parent.right
            anchors.verticalCenter: parent.verticalCenter
            text: root.text

            Accessible.ignored: true
        }
    }
}
