import QtQuick
import "../.."
import "../../controls"

// A ring that spreads from a place, and if a pickup was there, that pickup going into a circle.
Item {
    id: root

    required property real pixel
    property color ink
    property real spread
    property real pullX
    property real pullY
    property real progress: 1

    function play(at: point, towards: point, ink: color, spread: real, hasRing: bool, hasMorsel: bool): void {
        root.x = Math.round(at.x * root.pixel);
        root.y = Math.round(at.y * root.pixel);
        root.pullX = (towards.x - at.x) * root.pixel;
        root.pullY = (towards.y - at.y) * root.pixel;
        root.ink = ink;
        root.spread = spread * root.pixel;
        ring.visible = hasRing;
        morsel.visible = hasMorsel;
        going.restart();
    }

    visible: going.running

    NumberAnimation {
        id: going

        target: root
        property: "progress"
        from: 0
        to: 1
        duration: ring.visible ? Theme.travel : Theme.strike
        easing.type: Easing.OutQuad
    }

    Swell {
        id: ring

        diameter: visible ? root.spread * (0.3 + 0.7 * root.progress) : 0
        color: Theme.none
        border.color: visible ? Qt.alpha(root.ink, 1 - root.progress) : Theme.none
        border.width: Theme.stroke
    }

    Disc {
        id: morsel

        readonly property real gone: Math.min(1, 1.6 * root.progress)

        x: gone * root.pullX - radius
        y: gone * root.pullY - radius
        diameter: 0.33 * root.spread
        scale: 1 - gone
        color: root.ink
    }
}
