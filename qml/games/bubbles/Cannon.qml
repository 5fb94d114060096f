pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"

// The cannon with its loaded bubble, at this item's origin, and the next bubble to its left.
Item {
    id: root

    required property BubblesSeat seat
    required property real cell
    required property real angle
    // The pointer's aim is followed at once. Another player's is only known shot by shot.
    property bool glides: false
    readonly property point spare: Qt.point(-2.4 * cell, 0.15 * cell)
    readonly property real spareScale: 0.75
    readonly property string barrel: "M8.7 1.6 H15.3 L17.2 12 H6.8 Z"
    readonly property string muzzle: "M8.8 0.2 H15.2 Q16.6 0.2 16.6 1.6 Q16.6 3 15.2 3 H8.8 Q7.4 3 7.4 1.6 Q7.4 0.2 8.8 0.2 Z"
    readonly property string carriage: "M7.5 12 H16.5 L20.5 22 Q21 24 19 24 H5 Q3 24 3.5 22 Z"
    // Each runs from 0 to 1, where it rests.
    property real recoil: 1
    property real loading: 1
    property real glint: 1
    property bool isSwapping: false

    Behavior on angle {
        enabled: root.glides

        NumberAnimation {
            duration: Theme.feedback
        }
    }

    Icon {
        x: -size / 2
        y: -size / 2
        size: 2.9 * root.cell
        filled: true
        path: root.carriage
        color: Theme.lipOf(Theme.accent)
    }

    Item {
        rotation: root.angle

        Icon {
            x: -size / 2
            y: -size / 2 + 0.45 * root.cell * (1 - root.recoil)
            size: 3.7 * root.cell
            filled: true
            path: root.barrel
            color: Theme.accent

            // It shows the colour that is coming out.
            Icon {
                size: 3.7 * root.cell
                filled: true
                path: root.muzzle
                color: loaded.ink
            }
        }
    }

    Drawing {
        x: -width / 2
        y: -height / 2
        size: 2 * Math.round(1.15 * root.cell)
        layers: ["pictures/cannon.svg"]
        ink: Theme.accent
    }

    Disc {
        centre: root.spare
        diameter: 1.15 * root.cell
        color: Theme.surface
        border.color: Theme.line
        border.width: Theme.hairline
    }

    Bubble {
        readonly property real way: root.isSwapping ? root.loading : 1

        x: root.spare.x * way - cell / 2
        y: root.spare.y * way + 0.6 * cell * Math.sin(Math.PI * way) - cell / 2
        kind: root.seat?.next ?? BubblesModel.None
        // It rests unscaled, because the software renderer gives a scaled disc a rough edge.
        cell: 2 * Math.round(root.spareScale * root.cell / 2)
        scale: root.isSwapping ? way + (1 - way) / root.spareScale : root.loading
    }

    Bubble {
        id: loaded

        x: root.spare.x * (1 - root.loading) - cell / 2
        y: root.spare.y * (1 - root.loading) - 0.8 * cell * Math.sin(Math.PI * root.loading) - cell / 2
        kind: root.seat?.loaded ?? BubblesModel.None
        cell: root.cell
        scale: root.spareScale + (1 - root.spareScale) * root.loading + 0.4 * Math.sin(Math.PI * root.glint)
    }

    Repeater {
        model: [Qt.point(0, 0), root.spare]

        Swell {
            required property point modelData

            centre: modelData
            diameter: root.cell * (1 + 1.4 * root.glint)
            visible: root.glint < 1
            color: Theme.none
            border.color: Qt.alpha(Theme.text, 1 - root.glint)
            border.width: Theme.stroke
        }
    }

    NumberAnimation {
        id: kick

        target: root
        property: "recoil"
        from: 0
        to: 1
        duration: Theme.transition
        easing.type: Easing.OutQuad
    }

    NumberAnimation {
        id: load

        target: root
        property: "loading"
        from: 0
        to: 1
        duration: Theme.strike
        easing.type: Easing.OutQuad
    }

    NumberAnimation {
        id: shine

        target: root
        property: "glint"
        from: 0
        to: 1
        duration: Theme.burst
    }

    Connections {
        target: root.seat

        function onFired(): void {
            root.isSwapping = false;
            kick.restart();
            load.restart();
        }

        function onSwapped(): void {
            root.isSwapping = true;
            load.restart();
        }

        function onRecoloured(): void {
            shine.restart();
        }
    }
}
