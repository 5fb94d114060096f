import QtQuick
import "../.."
import "../../controls"

// A cleared dot, which fades as it shrinks.
Disc {
    id: root

    required property real cell
    property real progress

    function play(ink: color): void {
        root.color = ink;
        popping.restart();
    }

    visible: popping.running
    diameter: 0.9 * cell
    scale: 1 - progress * progress
    opacity: 1 - progress

    NumberAnimation on progress {
        id: popping

        running: false
        from: 0
        to: 1
        duration: Theme.burst
    }
}
