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
    // What is put here lies under the chains, with the top left cell at its origin.
    readonly property Item underlay: under
    readonly property Item grid: field
    readonly property var dotNames: Array.of(qsTr("%1 dot, column %2, row %3"), qsTr("%1 freeze dot, column %2, row %3"), qsTr("%1 confuse dot, column %2, row %3")).map(pattern => Array.of(qsTr("Red"), qsTr("Green"), qsTr("Blue"), qsTr("Yellow"), qsTr("Purple"), qsTr("Orange")).map(colour => pattern.arg(colour)))

    // A screen reader has pressed a dot.
    signal dotChosen(point cell)

    function seatColour(seat: int): color {
        return Theme.seatColour(root.dots.seat(seat)?.player?.tint ?? 0);
    }

    function spawn(effect: Component, layer: Item, colour: int, properties: var): void {
        if (!Theme.still && root.visible) {
            effect.createObject(layer, Object.assign(properties, {
                cell: root.cell,
                ink: Theme.pieces[colour]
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

        Repaint {
            id: repaint

            cell: root.cell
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
    }

    Connections {
        target: root.dots

        function onLinked(seat: int, length: int, cell: point, colour: int): void {
            root.spawn(ripple, under, colour, {
                at: cell
            });
        }

        function onCleared(seat: int, cells: var, colour: int): void {
            repaint.cover(Array.from(cells));
            root.spawn(burst, over, colour, {
                cells: cells,
                scorer: root.seatColour(seat)
            });
        }

        function onDropped(seat: int, why: int, by: int, cells: var, colour: int): void {
            if (why === DotsModel.Released || why === DotsModel.Finished)
                return;
            root.spawn(snap, over, colour, {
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
        id: burst

        Burst {}
    }

    Component {
        id: snap

        Snap {}
    }
}
