pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"

// Who leads the party. The rows shrink to fit, and past a point they scroll.
Panel {
    id: root

    required property StandingsModel standings
    property bool showsGains: false
    // For a wide panel.
    property int columns: 1
    // The height that it may take.
    required property real room
    readonly property int rows: Math.max(1, Math.ceil(standings.count / columns))
    readonly property real rowsTop: teams.visible ? teams.height + Theme.gap : Theme.unit
    readonly property real pitch: Math.floor(Math.max(3.25 * Theme.unit, Math.min(7.5 * Theme.unit, (room - rowsTop - Theme.unit) / rows)))

    implicitHeight: Math.min(room, rowsTop + rows * pitch + Theme.unit)
    // A player who is far down sees their own row first.
    Component.onCompleted: area.scrollBy(((standings.me?.row ?? 0) % rows + 1.5) * pitch - area.height)

    Accessible.role: Accessible.List
    Accessible.name: qsTr("Standings")

    Label {
        id: teams

        x: Theme.gap
        y: Theme.unit
        width: root.width - 2 * x
        visible: root.standings.teams.length > 0
        horizontalAlignment: Text.AlignHCenter
        color: Theme.gold
        font.weight: Font.ExtraBold
        text: Array.from(root.standings.teams).map(one => `${Words.team(one.team)}\u00a0${one.points}`).join(" · ")
    }

    ScrollArea {
        id: area

        x: Theme.tight
        y: root.rowsTop
        width: root.width - 2 * x
        height: root.height - y - Theme.unit
        wantedHeight: root.rows * root.pitch

        Repeater {
            model: root.standings.contestants

            StandingRow {
                required property ContestantModel modelData
                property real slot: modelData.row % root.rows

                x: Math.floor(modelData.row / root.rows) * width
                y: Math.round(slot * root.pitch)
                width: Math.floor(area.width / root.columns)
                height: root.pitch
                contestant: modelData
                showsGain: root.showsGains

                Behavior on slot {
                    NumberAnimation {
                        duration: Theme.travel
                        easing.type: Easing.InOutCubic
                    }
                }
            }
        }
    }
}
