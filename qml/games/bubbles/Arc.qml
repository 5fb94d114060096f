import QtQuick
import "../.."
import "../../controls"

// A line of lightning. Its centre and length are in bubbles, and its rotation is its angle.
Item {
    id: root

    required property real cell
    required property point centre
    required property real length
    // It is drawn once at this length, and stretched from there.
    property real drawnLength: length
    property color ink: Theme.spark
    property color glow: Theme.sparkGlow
    readonly property int bends: Math.max(2, Math.round(3.2 * drawnLength))
    readonly property list<real> jags: [-0.13, 0.1, -0.07, 0.14, -0.11, 0.06]
    readonly property string path: {
        let line = "M0 0";
        for (let bend = 0; bend < bends; ++bend)
            line += ` L${drawnLength * (bend + 0.5) / bends} ${jags[bend % jags.length]}`;
        return line + ` L${drawnLength} 0`;
    }

    function stroke(colour: color, weight: real): string {
        return `<path transform="translate(${(picture.width - root.drawnLength * root.cell) / 2} ${picture.height / 2}) scale(${root.cell})" d="${root.path}" fill="none" stroke-width="${weight}" ${Pieces.paint("stroke", colour)}/>`;
    }

    x: centre.x * cell
    y: centre.y * cell

    Outline {
        id: picture

        x: -width / 2
        y: -height / 2
        width: Math.ceil(root.drawnLength * root.cell + height / 2)
        height: Math.ceil(0.7 * root.cell)
        elements: root.stroke(root.glow, 0.32) + root.stroke(root.ink, 0.08)

        transform: Scale {
            origin.x: picture.width / 2
            origin.y: picture.height / 2
            xScale: root.length / root.drawnLength
            yScale: Math.min(1, 0.3 + xScale)
        }
    }
}
