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
    // To be read from across a room: so many large rows at a time, and the pages take turns.
    property int pageSize: 0
    readonly property bool isPaged: pageSize > 0
    readonly property int pages: isPaged ? Math.max(1, Math.ceil(standings.count / pageSize)) : 1
    property int turns: 0
    // The first stays twice as long.
    readonly property int page: Math.max(0, turns % (pages + 1) - 1)
    readonly property int rows: Math.max(1, Math.ceil(standings.count / columns / pages))
    readonly property real rowsTop: teams.visible ? teams.height + Theme.gap : Theme.unit
    readonly property real pitch: Math.floor(Math.max(3.25 * Theme.unit, Math.min((isPaged ? 10 : 7.5) * Theme.unit, (room - rowsTop - Theme.unit) / rows)))

    implicitHeight: Math.min(room, rowsTop + rows * pitch + Theme.unit)
    // A player who is far down sees their own row first.
    Component.onCompleted: area.scrollBy(((standings.me?.row ?? 0) % rows + 1.5) * pitch - area.height)

    Accessible.role: Accessible.List
    Accessible.name: qsTr("Standings")

    Timer {
        interval: Theme.longNotice
        running: root.pages > 1 && root.visible
        repeat: true
        onTriggered: ++root.turns
    }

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
                readonly property int part: Math.floor(modelData.row / root.rows)
                property real slot: modelData.row % root.rows

                x: root.isPaged ? 0 : part * width
                y: Math.round(slot * root.pitch)
                width: Math.floor(area.width / root.columns)
                height: root.pitch
                visible: !root.isPaged || part === root.page
                largestText: root.isPaged ? Math.min(1.1 * Theme.headingSize, root.width / 12.5) : Theme.bodySize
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
