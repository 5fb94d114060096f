pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"

// As many of the leaders as fit in a row. If I am not among them, the last place is mine. The
// chips stand still and change hands, because in a crowd they would never stop crossing.
Item {
    id: root

    required property ArenaModel arena
    readonly property real spacing: Theme.compact ? Theme.tight : Theme.unit
    readonly property int most: 6
    readonly property int places: Math.max(1, Math.min(arena.presentCount, most, Math.floor((width + spacing) / ((Theme.compact ? 12.5 : 15) * Theme.unit * Math.sqrt(Theme.growth)))))
    readonly property real pitch: Math.floor(Math.min((width + spacing) / places, 1.25 * Theme.narrowPanelWidth * Theme.growth))
    // The `seat` and `rank` on each chip.
    property var entries: []

    function refresh(): void {
        const mine = root.arena.mine;
        const seats = Array.from({
            length: root.arena.seatCount
        }, (_, number) => root.arena.seat(number)).filter(seat => seat.present).sort((one, other) => one.place - other.place).slice(0, root.places);
        if (mine?.present && !seats.includes(mine))
            seats[root.places - 1] = mine;
        root.entries = seats.map(seat => ({
                    seat: seat,
                    rank: seat.rank
                }));
    }

    height: Theme.target + 2 * Theme.captionGain
    onPlacesChanged: refresh()
    Component.onCompleted: refresh()

    Accessible.role: Accessible.List
    Accessible.name: qsTr("Ranking")

    Connections {
        target: root.arena

        function onTaken(): void {
            lull.start();
        }

        function onRankingChanged(): void {
            root.refresh();
        }

        function onSeatsChanged(): void {
            root.refresh();
        }

        function onReplaced(): void {
            root.refresh();
        }
    }

    Timer {
        id: lull

        interval: Theme.beat
        onTriggered: root.refresh()
    }

    Pool {
        wanted: Math.min(root.arena.seatCount, root.most)

        RankChip {
            required property int index

            x: Math.round((root.width + root.spacing - root.places * root.pitch) / 2 + index * root.pitch)
            width: root.pitch - root.spacing
            visible: root.entries[index] !== undefined
            arena: root.arena
            seat: root.entries[index]?.seat ?? root.arena.seat(index)
            rank: root.entries[index]?.rank ?? 0
        }
    }
}
