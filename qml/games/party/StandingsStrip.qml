pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"

// The standings in one line: each character and their points, the best first.
Panel {
    id: root

    required property StandingsModel standings
    // The width that it may take.
    required property real room
    readonly property real pitch: 1.75 * height
    readonly property real start: title.visible ? title.x + title.width + Theme.gap : Theme.unit
    readonly property var shown: visible ? Array.from(standings.ranked).slice(0, Math.floor((room - start - Theme.unit) / pitch)) : []

    width: start + shown.length * pitch + Theme.unit
    height: (Theme.compact ? 4.5 : standings.count > 10 ? 5.5 : 7) * Theme.unit

    Accessible.role: Accessible.List
    Accessible.name: qsTr("Standings")

    Heading {
        id: title

        x: Theme.inset
        anchors.verticalCenter: parent.verticalCenter
        visible: root.room > 2 * Theme.columnWidth && root.standings.count <= 10 && !Theme.enlarged
        color: Theme.gold
        font.pixelSize: Theme.bodySize
        text: qsTr("Standings")

        Accessible.ignored: true
    }

    Repeater {
        model: root.shown

        Row {
            id: entry

            required property ContestantModel modelData
            required property int index

            x: root.start + index * root.pitch
            height: root.height

            Accessible.role: Accessible.ListItem
            Accessible.name: Words.fill(qsTr("%1. %2, %3 points"), [modelData.place, modelData.name, modelData.points])

            Character {
                size: root.height - Theme.tight
                character: entry.modelData.character
            }

            Label {
                anchors.verticalCenter: parent.verticalCenter
                color: entry.modelData.place === 1 ? Theme.gold : Theme.text
                font.pixelSize: Math.max(Theme.bodySize, 0.46 * root.height)
                font.weight: Font.ExtraBold
                text: entry.modelData.points

                Accessible.ignored: true
            }
        }
    }
}
