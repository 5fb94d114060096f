pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"

// The dots and everyone's chains, as large as fit in `room`. It takes no input: see Hands.
Panel {
    id: root

    required property DotsModel dots
    required property size room
    readonly property real rim: 0.16
    readonly property real cell: Math.max(1, Math.floor(Math.min(room.width / (dots.columns + 2 * rim), room.height / (dots.rows + 2 * rim), Theme.largestCell)))
    // For a screen across the room, on which chains have a brighter outline and no ripples.
    property bool distant: false
    readonly property bool animates: visible && !Theme.still && !(distant && cell < 4 * Theme.unit)
    // What is put here lies under the chains, with the top left cell at its origin.
    readonly property Item underlay: under
    readonly property Item grid: field
    readonly property DotNames names: DotNames {
        dots: root.dots
    }

    // A screen reader has pressed a dot.
    signal dotChosen(point cell)

    // A player's own is marked in the colour of text, which no dot has.
    function outlineOf(player: PlayerModel): color {
        return !player || player.mine && !root.dots.game.sharedDevice ? Theme.text : Qt.tint(Theme.lineOf(player.character), Qt.alpha(Theme.text, root.distant ? 0.6 : 0));
    }

    // Where the points for a clear show. A loop clears dots all over the board, and so has them at its tip.
    function endOf(seat: int, cells: var): point {
        const chain = Array.from(root.dots.seat(seat)?.chain ?? []);
        const tip = chain.pop();
        return chain.some(held => held.x === tip.x && held.y === tip.y) ? tip : cells[cells.length - 1];
    }

    function shake(): void {
        shaking.restart();
    }

    width: field.width + 2 * field.y
    height: field.height + 2 * field.y
    radius: Math.min(Theme.largeRadius, 0.6 * cell)
    color: Qt.alpha(Theme.panel, 1)
    border.color: Theme.line
    border.width: distant ? 0 : Theme.hairline

    Accessible.role: Accessible.Grouping
    Accessible.name: qsTr("The board")

    Item {
        id: field

        property real tremor

        x: y + Theme.tight * tremor * Math.sin(18 * tremor)
        y: Math.round(root.rim * root.cell)
        width: root.dots.columns * root.cell
        height: root.dots.rows * root.cell

        NumberAnimation on tremor {
            id: shaking

            running: false
            from: 1
            to: 0
            duration: Theme.burst
        }

        Repeater {
            model: root.names.ice.length

            Drawing {
                required property int index
                readonly property int thickness: root.names.ice[index] ?? 0

                x: index % root.dots.columns * root.cell
                y: Math.floor(index / root.dots.columns) * root.cell
                visible: thickness > 0
                size: root.cell
                layers: [`games/dots/art/${thickness > 1 ? "thick-ice" : "ice"}.svg`]
            }
        }

        Item {
            id: under

            Fleetings {
                id: ripples

                Ripple {
                    cell: root.cell
                }
            }
        }

        Repeater {
            model: root.dots.seats

            ChainLine {
                required property DotsSeat modelData

                cells: modelData.chain
                cell: root.cell
                colour: modelData.colour
                outline: root.outlineOf(modelData.player)
                // It flickers when it is about to be dropped.
                opacity: modelData.holdLeft >= 0 && modelData.holdLeft < Theme.notice / 2 && (Theme.still || Math.floor(modelData.holdLeft / Theme.clockStep / 2) % 2) ? Theme.dimmed : 1
            }
        }

        Fleetings {
            id: pops

            Pop {
                cell: root.cell
            }
        }

        Repeater {
            model: root.dots.dots

            FallingDot {
                cell: root.cell
                distant: root.distant
            }
        }

        // The dots change places as they fall. These stay put, so that they are read in order.
        Repeater {
            model: root.distant ? 0 : root.dots.columns * root.dots.rows

            Item {
                required property int index
                readonly property int column: index % root.dots.columns
                readonly property int row: Math.floor(index / root.dots.columns)
                readonly property int kind: root.names.cells[index] ?? 0

                x: column * root.cell
                y: row * root.cell
                width: root.cell
                height: root.cell

                Accessible.role: Accessible.Button
                Accessible.name: root.names.dot(kind, column, row)
                Accessible.onPressAction: root.dotChosen(Qt.point(column, row))
            }
        }

        Fleetings {
            id: snaps

            z: 1

            BrokenChain {
                cell: root.cell
            }
        }

        Fleetings {
            id: points

            z: 1

            Points {
                cell: root.cell
            }
        }

        RepaintArea {
            id: repaint

            z: 2
            cell: root.cell
        }
    }

    Connections {
        target: root.dots
        enabled: root.animates

        function onLinked(seat: int, length: int, cell: point, colour: int): void {
            if (root.distant)
                return;
            ripples.play({
                at: cell,
                ink: Theme.pieces[colour]
            });
        }

        function onCleared(seat: int, cells: var, colour: int, earned: int): void {
            repaint.cover(cells);
            pops.play({
                cells: cells,
                colour: colour
            });
            points.play({
                at: root.endOf(seat, cells),
                points: earned,
                ink: root.outlineOf(root.dots.seat(seat)?.player ?? null)
            });
        }

        function onDropped(seat: int, why: int, by: int, cells: var, colour: int): void {
            if (why === DotsModel.Released || why === DotsModel.Finished)
                return;
            snaps.play({
                cells: cells,
                ink: Theme.pieces[colour]
            });
            if (root.dots.seat(seat) === root.dots.mine)
                root.shake();
        }
    }
}
