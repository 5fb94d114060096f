import QtQuick
import Conquer
import "../.."
import "../../controls"

// One player of a table on the big screen: their character, their score, and if there is room their name.
Item {
    id: root

    required property PlayerModel player
    required property int figure
    required property bool hasWon
    readonly property bool isNamed: height >= 4.5 * Theme.unit && width >= 2.2 * height

    Accessible.role: Accessible.StaticText
    Accessible.name: Words.fill(qsTr("%1: %2"), [player.name, figure])

    Character {
        id: face

        anchors.verticalCenter: parent.verticalCenter
        size: Math.min(root.height, 0.5 * root.width)
        character: root.player.character
        crowned: root.hasWon
        mood: root.hasWon ? "cheer" : "calm"
    }

    Column {
        x: face.width + Theme.tight
        anchors.verticalCenter: parent.verticalCenter
        anchors.verticalCenterOffset: Math.round(0.06 * face.height)

        Caption {
            width: root.width - parent.x
            visible: root.isNamed
            font.pixelSize: Theme.boardCaptionSize
            wrapMode: Text.NoWrap
            text: root.player.name

            Accessible.ignored: true
        }

        Figure {
            size: Math.max(Theme.boardCaptionSize, (root.isNamed ? 0.46 : 0.52) * face.height)
            text: String(root.figure)

            Accessible.ignored: true
        }
    }
}
