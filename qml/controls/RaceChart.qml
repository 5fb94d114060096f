pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Shapes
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

    // The line as far as it has been drawn.
    function trace(race: var): var {
        const until = root.drawn * root.span;
        const points = [];
        for (let at = 0; at < race.length; ++at) {
            let point = race[at];
            if (point.x > until && at > 0) {
                const last = race[at - 1];
                point = Qt.point(until, last.y + (point.y - last.y) * (until - last.x) / (point.x - last.x));
                at = race.length;
            }
            points.push(Qt.point(Theme.tight + Math.min(1, point.x / root.span) * (plot.width - Theme.unit), Theme.tight + (root.topScore - point.y) / (root.topScore - root.bottomScore) * (plot.height - Theme.unit)));
        }
        return points;
    }

    Accessible.role: Accessible.Chart
    Accessible.name: qsTr("The scores through the match")

    NumberAnimation on drawn {
        to: 1
        duration: Theme.flourish
        easing.type: Easing.OutQuad
    }

    Item {
        id: plot

        width: root.width
        height: root.height

        Repeater {
            model: root.players

            Shape {
                id: runner

                required property PlayerModel modelData
                readonly property var points: root.trace(root.game.race(modelData.seat))

                anchors.fill: plot
                z: modelData.mine ? 1 : 0

                ShapePath {
                    fillColor: Theme.none
                    strokeColor: Theme.lineOf(runner.modelData.character)
                    strokeWidth: Theme.stroke
                    capStyle: ShapePath.RoundCap
                    joinStyle: ShapePath.RoundJoin

                    PathPolyline {
                        path: runner.points
                    }
                }

                Disc {
                    centre: runner.points[runner.points.length - 1] ?? Qt.point(0, 0)
                    diameter: Theme.unit + Theme.stroke
                    color: Theme.lineOf(runner.modelData.character)
                }
            }
        }
    }
}
