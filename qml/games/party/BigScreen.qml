pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"
import ".."

// A round, for a screen that the whole room can see: the closest table large, the others beside it,
// and the standings.
PartyPage {
    id: root

    readonly property GameEntry entry: Catalog.find(party.gameId)
    readonly property int others: party.tables - 1
    // One table of everyone fills the screen, and the standings are a strip along its foot.
    readonly property bool isCrowd: others === 0 && entry.maxPlayers > Words.crowd
    readonly property real gutter: side / 2
    readonly property real stageHeight: height - contentTop - side
    readonly property real stageWidth: standings.x - side - gutter
    readonly property int columns: others > 4 ? 2 : 1
    readonly property int rows: Math.max(2, Math.ceil(others / columns))
    readonly property real featuredWidth: Math.round(others === 0 ? stageWidth : (columns > 1 ? 0.52 : 0.6) * stageWidth)
    readonly property size small: Qt.size(Math.floor((stageWidth - featuredWidth) / columns - gutter), Math.floor((stageHeight + gutter) / rows - gutter))
    // By any table that is playing. It waits while none is.
    property int untilBell: -1

    function readClocks(): void {
        const latest = Math.max(-1, ...Array.from({
            length: cards.count
        }, (_, table) => (cards.itemAt(table) as TableCard)?.untilBell ?? -1));
        if (latest >= 0)
            root.untilBell = latest;
    }

    title: Array.of(Words.round(party), entry.title, party.paused ? qsTr("Paused") : Words.stakes(party), untilBell >= 0 ? Words.clock(1000 * untilBell) : "").filter(Boolean).join(" · ")
    floats: isCrowd
    toastArea: Qt.rect(side + Theme.gap, contentTop, Math.min(featuredWidth, Theme.columnWidth), stageHeight - Theme.gap)

    Gradually {
        id: cards

        total: root.party.tables
        onItemAdded: root.readClocks()

        TableCard {
            required property int index
            readonly property int place: index - (index > root.party.featured ? 1 : 0)

            x: root.isCrowd ? 0 : root.side + (featured ? 0 : root.featuredWidth + root.gutter + place % root.columns * (width + root.gutter))
            y: root.isCrowd ? 0 : root.contentTop + (featured ? 0 : Math.floor(place / root.columns) * (height + root.gutter))
            width: root.isCrowd ? root.width : featured ? root.featuredWidth : root.small.width
            height: root.isCrowd ? root.height : featured ? root.stageHeight : root.small.height
            fills: root.isCrowd
            party: root.party
            table: index
            featured: index === root.party.featured
            onUntilBellChanged: root.readClocks()
        }
    }

    Standings {
        id: standings

        x: root.width - width - root.side
        y: root.contentTop
        width: Math.round(0.23 * root.width)
        height: room
        visible: !root.isCrowd
        room: root.stageHeight
        color: Qt.alpha(Theme.panel, 1)
        radius: Theme.radius
        border.color: Theme.surface
        border.width: Theme.hairline
        pageSize: Theme.compact || Theme.enlarged ? 0 : 8
        standings: root.party.standings
    }

    StandingsStrip {
        x: Math.round((root.width - width) / 2)
        y: root.height - height - Theme.tight
        visible: root.isCrowd
        room: root.width - 2 * Theme.margin
        standings: root.party.standings
    }
}
