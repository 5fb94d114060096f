import QtQuick
import Conquer
import "../.."
import "../../controls"

// One player of a table on the big screen: their character and their score.
Item {
    id: root

    required property PlayerModel player
    required property int figure
    required property bool hasWon
    required property bool leads
    required property bool centred
    property bool named: false

    Accessible.role: Accessible.StaticText
    Accessible.name: Words.fill(qsTr("%1: %2"), [player?.name ?? "", figure])

    Character {
        id: face

        x: root.centred ? Math.round((root.width - width - number.width) / 2) : 0
        anchors.verticalCenter: parent.verticalCenter
        size: Math.min(root.height, 0.5 * root.width)
        character: root.player?.character ?? 0
        crowned: root.hasWon
        mood: root.hasWon ? "cheer" : "calm"
    }

    Label {
        x: number.x
        y: number.y - height + Theme.tight
        width: root.width - x
        visible: root.named
        color: Theme.quietText
        font.weight: Font.DemiBold
        wrapMode: Text.NoWrap
        text: root.player?.name ?? ""

        Accessible.ignored: true

        FlatText {}
    }

    Figure {
        id: number

        x: face.x + face.width
        anchors.verticalCenter: parent.verticalCenter
        anchors.verticalCenterOffset: Math.round((root.named ? 0.24 : 0.08) * face.height)
        size: Math.max(Theme.boardCaptionSize, Math.min((root.named ? 0.52 : 0.6) * face.height, 1.5 * (root.width - face.width) / text.length))
        color: root.leads ? Theme.gold : Theme.text
        text: String(root.figure)

        Accessible.ignored: true
    }
}
