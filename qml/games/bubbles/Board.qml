pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"

// One player's field, from the ceiling down to `depth`, with all that moves on it.
Box {
    id: root

    required property BubblesModel match
    required property BubblesSeat seat
    required property real cell
    property BubblesAim aim: null
    // In bubbles.
    property real depth: match.size.height
    // An opponent's copy goes without flashes and points.
    property bool small: false
    // Without it, a spark may fly over the rim, but many fields are drawn in one go.
    property bool clipped: true
    // Lies under the guide and the bubbles.
    property alias underlay: under.data
    readonly property Item field: inside
    readonly property BubblesCanvas canvas: bubbles
    readonly property int rim: Math.ceil(0.1 * cell)

    width: match.size.width * cell + 2 * rim
    height: Math.round(depth * cell) + 2 * rim
    radius: Math.round(Math.min(0.55 * cell, Theme.largeRadius))
    color: small ? Theme.panel : Theme.field
    border.color: Theme.line
    border.width: small ? Theme.hairline : 0

    // The ceiling, which warns of bubbles that are on their way.
    Box {
        y: root.rim - height
        width: root.width
        height: root.rim + (root.small ? 0 : Theme.hairline)
        radius: height / 2
        color: (root.seat?.incoming ?? 0) > 0 ? Theme.bad : Theme.ice
    }

    Sprites {
        id: sprites

        cell: root.cell
    }

    FrameAnimation {
        running: bubbles.busy
        onTriggered: bubbles.advance()
    }

    Item {
        id: inside

        x: root.rim
        y: root.rim
        width: root.width - 2 * root.rim
        height: root.height - 2 * root.rim
        clip: root.clipped

        // No bubble can settle below this. In a versus, one that tries ends its player's match.
        Outline {
            y: Math.round(root.match.gridDepth * root.cell)
            width: Math.round(parent.width)
            height: (root.small ? 1 : 2) * Theme.hairline
            ink: Qt.alpha(Theme.bad, root.seat?.secondsToDrop >= 0 ? 1 : Theme.dimmed)
            elements: `<path d="M${0.1 * root.cell} ${height / 2}H${width}" stroke="currentColor" stroke-width="${height}" stroke-linecap="butt" stroke-dasharray="${0.3 * root.cell} ${0.2 * root.cell}"/>`
        }

        Item {
            id: under
        }

        BubblesCanvas {
            id: bubbles

            y: -ceiling.lag
            width: parent.width
            height: parent.height
            match: root.match
            seat: root.seat
            aim: root.aim
            sheet: sprites.sheet
            settleTime: Theme.feedback
            popTime: Theme.burst
            waveTime: Theme.feedback
            fallTime: 1.25 * Theme.fall
            onBlasted: (kind, at) => {
                if (!root.small && !Theme.still)
                    blasts.play({
                        kind: kind,
                        at: at
                    });
            }
        }

        Ceiling {
            id: ceiling

            width: parent.width
            seat: root.seat
            cell: root.cell
            small: root.small
        }

        Arcs {
            anchors.fill: parent
            arcs: Array.from(root.match.arcs)
            cell: root.cell
        }

        // The guide ends in a cross if the shot would come to nothing.
        Icon {
            x: (root.aim?.end.x ?? 0) * root.cell - size / 2
            y: (root.aim?.end.y ?? 0) * root.cell - size / 2
            size: root.cell
            visible: root.aim?.outcome === BubblesAim.Zapped || root.aim?.outcome === BubblesAim.Lost
            weight: 3.2
            path: Icons.close
            color: Theme.bad
        }

        Fleetings {
            id: blasts

            most: 8

            Blast {
                cell: root.cell
                columns: root.match.size.width
            }
        }

        Points {
            id: gain

            cell: root.cell
        }
    }

    Connections {
        target: root.small ? null : root.seat

        function onLanded(at: point, colour: int, removed: int, points: int): void {
            if (points > 0)
                gain.show(at, points);
        }
    }
}
