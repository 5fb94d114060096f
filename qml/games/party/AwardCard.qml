import QtQuick
import Conquer
import "../.."
import "../../controls"

// What someone who is not on the podium has to show for the night.
Panel {
    id: root

    required property ContestantModel contestant
    // To be read from across a room, which leaves out the award's detail.
    property bool large: false

    implicitHeight: Math.max(Theme.buttonHeight, words.height + (large ? 2 : 1) * Theme.gap)
    radius: Theme.radius
    border.color: Theme.text
    border.width: contestant.mine ? Theme.hairline : 0

    Accessible.role: Accessible.StaticText
    Accessible.name: Array.of(Words.fill(qsTr("%1. %2, %3 points"), [contestant.place, contestant.name, contestant.points]), contestant.award, contestant.awardDetail).filter(Boolean).join(", ")

    Character {
        id: face

        x: Theme.tight
        y: Math.round((root.height - height) / 2 - 0.08 * height)
        size: root.large ? Theme.largeAvatarSize : Theme.target + Theme.tight
        character: root.contestant.character
        mood: "cheer"
    }

    Column {
        id: words

        x: face.x + face.width + Theme.tight
        width: root.width - x - Theme.unit
        anchors.verticalCenter: parent.verticalCenter

        Caption {
            width: parent.width
            visible: text !== ""
            color: Theme.gold
            font.pixelSize: root.large ? Theme.bodySize : Theme.captionSize
            font.weight: Font.ExtraBold
            text: root.contestant.award

            Accessible.ignored: true

            FlatText {}
        }

        Label {
            width: parent.width
            font.pixelSize: root.large ? Theme.headingSize : Theme.bodySize
            font.weight: Font.Bold
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: Theme.boardCaptionSize
            elide: Text.ElideMiddle
            wrapMode: Text.NoWrap
            text: `${root.contestant.place}. ${root.contestant.name} · ${root.contestant.points}`

            Accessible.ignored: true

            FlatText {}
        }

        Caption {
            width: parent.width
            visible: text !== "" && !root.large
            font.weight: Font.Normal
            text: root.contestant.awardDetail

            Accessible.ignored: true

            FlatText {}
        }
    }
}
