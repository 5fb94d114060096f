pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"

// The dots and everyone's chains, as large as fit in `room`. It takes no input: see Hands.
Card {
    id: root

    required property DotsModel dots
    required property size room
    readonly property real rim: 0.16
    readonly property real cell: Math.max(1, Math.floor(Math.min(room.width / (dots.columns + 2 * rim), room.height / (dots.rows + 2 * rim), Theme.largestCell)))
    readonly property bool animates: visible && !Theme.still
    // What is put here lies under the chains, with the top left cell at its origin.
    readonly property Item underlay: under
    readonly property Item grid: field
    readonly property var dotNames: Array.of(qsTr("%1 dot, column %2, row %3"), qsTr("%1 freeze dot, column %2, row %3"), qsTr("%1 confuse dot, column %2, row %3")).map(pattern => Array.of(qsTr("Red"), qsTr("Green"), qsTr("Blue"), qsTr("Yellow"), qsTr("Purple"), qsTr("Orange")).map(colour => pattern.arg(colour)))

    // A screen reader has pressed a dot.
    signal dotChosen(point cell)

    function seatColour(seat: int): color {
        return Theme.seatColour(root.dots.seat(seat)?.player?.tint ?? 0);
    }

    function spawn(effect: Component, layer: Item, ink: color, properties: var): void {
        if (root.animates) {
            effect.createObject(layer, Object.assign(properties, {
                cell: root.cell,
                ink: ink
            }));
        }
    }

    function shake(): void {
        shaking.restart();
    }

    width: field.width + 2 * field.y
    height: field.height + 2 * field.y
    radius: Math.min(Theme.largeRadius, 0.6 * cell)

    Accessible.role: Accessible.Table
    Accessible.name: qsTr("The board")

    // The software renderer paints all that lies behind a rounded rectangle, but not a square one.
    Item {
        visible: repaint.visible && root.color.a === 1

        Rectangle {
            x: field.y
            y: Math.ceil(root.radius)
            width: field.width
            height: root.height - 2 * y
            color: root.color
        }

        Rectangle {
            x: Math.ceil(root.radius)
            y: field.y
            width: root.width - 2 * x
            height: field.height
            color: root.color
        }
    }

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

        Item {
            id: under
        }

        Repeater {
            model: root.dots.seats

            ChainLine {
                required property DotsSeat modelData

                cells: modelData.chain
                cell: root.cell
                ink: Theme.pieces[modelData.colour]
                outline: Theme.seatColour(modelData.player?.tint ?? 0)
                // It flickers when it is about to be dropped.
                opacity: modelData.holdLeft >= 0 && modelData.holdLeft < Theme.notice / 2 && (Theme.still || Math.floor(modelData.holdLeft / Theme.clockStep / 2) % 2) ? Theme.dimmed : 1
            }
        }

        Burst {
            id: burst

            columns: root.dots.columns
            rows: root.dots.rows
            cell: root.cell
        }

        Repeater {
            model: root.dots.dots

            FallingDot {
                cell: root.cell
                names: root.dotNames
                onChosen: root.dotChosen(Qt.point(atColumn, atRow))
            }
        }

        Item {
            id: over

            z: 1
        }

        RepaintArea {
            id: repaint

            z: 2
            cell: root.cell
        }
    }

    Connections {
        target: root.dots

        function onLinked(seat: int, length: int, cell: point, colour: int): void {
            root.spawn(ripple, under, Theme.pieces[colour], {
                at: cell
            });
        }

        function onCleared(seat: int, cells: var, colour: int): void {
            if (!root.animates)
                return;
            repaint.cover(Array.from(cells));
            burst.play(cells, Theme.pieces[colour]);
            root.spawn(points, over, root.seatColour(seat), {
                at: cells[cells.length - 1],
                points: cells.length
            });
        }

        function onDropped(seat: int, why: int, by: int, cells: var, colour: int): void {
            if (why === DotsModel.Released || why === DotsModel.Finished)
                return;
            root.spawn(snap, over, Theme.pieces[colour], {
                cells: cells
            });
            if (root.dots.seat(seat) === root.dots.mine)
                root.shake();
        }
    }

    Component {
        id: ripple

        Ripple {}
    }

    Component {
        id: points

        Points {}
    }

    Component {
        id: snap

        BrokenChain {}
    }
}
