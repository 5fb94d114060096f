pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import ".."

// The players' scores through the match, drawn from left to right as it appears.
Item {
    id: root

    required property GameModel game
    // Those who get a line.
    property var players: Array.from(game.players)
    property real drawn: Theme.still ? 1 : 0
    readonly property real bottomScore: Math.min(...players.map(player => Math.min(player.score, root.game.race(player.seat)[0]?.y ?? 0)))
    readonly property real topScore: Math.max(bottomScore + 1, ...players.map(player => player.score))
    readonly property real span: Math.max(1, game.time)
    readonly property real reach: Theme.tight + drawn * (width - Theme.unit)
    // The player's own lies on top.
    readonly property var lines: players.slice().sort((one, other) => one.mine - other.mine).map(player => ({
                points: root.trace(player),
                ink: Theme.lineOf(player.character)
            }))

    function trace(player: PlayerModel): var {
        return Array.from(root.game.race(player.seat)).map(point => Qt.point(Theme.tight + Math.min(1, point.x / root.span) * (root.width - Theme.unit), Theme.tight + (root.topScore - point.y) / (root.topScore - root.bottomScore) * (root.height - Theme.unit)));
    }

    // How far the line has been drawn.
    function tipOf(points: var): point {
        const next = points.findIndex(point => point.x > root.reach);
        if (next <= 0)
            return points[next === 0 ? 0 : points.length - 1] ?? Qt.point(0, 0);
        const [from, to] = [points[next - 1], points[next]];
        return Qt.point(root.reach, from.y + (to.y - from.y) * (root.reach - from.x) / (to.x - from.x));
    }

    Accessible.role: Accessible.Chart
    Accessible.name: qsTr("The scores through the match")

    NumberAnimation on drawn {
        to: 1
        duration: Theme.flourish
        easing.type: Easing.OutQuad
    }

    Item {
        width: root.reach
        height: root.height
        clip: root.drawn < 1

        Outline {
            width: Math.round(root.width)
            height: Math.round(root.height)
            elements: root.lines.map(line => `<polyline points="${line.points.map(point => `${point.x.toFixed(1)},${point.y.toFixed(1)}`).join(" ")}" fill="none" stroke-width="${Theme.stroke}" ${Pieces.paint("stroke", line.ink)}/>`).join("")
        }
    }

    Repeater {
        model: root.lines.length

        Disc {
            required property int index

            centre: root.tipOf(root.lines[index]?.points ?? [])
            diameter: Theme.unit + Theme.stroke
            color: root.lines[index]?.ink ?? Theme.none
        }
    }
}
