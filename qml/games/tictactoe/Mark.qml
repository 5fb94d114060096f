import QtQuick
import "../.."
import "../../controls"

// An X for seat 0 or an O for seat 1, drawn as a pen would draw it.
Icon {
    id: root

    required property int seat
    property real progress: 1
    property color ink: Theme.marks[Math.max(0, seat)]
    // In steps, each of which is a picture that the next mark can use too.
    readonly property real drawn: Math.round(12 * progress) / 12

    function cross(): string {
        const stroke = (x, way, share) => share > 0 ? `M${x} 2.9 l${18.2 * way * Math.min(1, share)} ${18.2 * Math.min(1, share)}` : "";
        return stroke(2.9, 1, 2 * root.drawn) + stroke(21.1, -1, 2 * root.drawn - 1);
    }

    function ring(): string {
        const radius = 12 - root.weight / 2;
        const arcTo = share => `A${radius} ${radius} 0 0 0 ${12 - radius * Math.sin(2 * Math.PI * share)} ${12 - radius * Math.cos(2 * Math.PI * share)}`;
        return `M12 ${12 - radius}` + [1, 2, 3].map(third => arcTo(root.drawn * third / 3)).join("");
    }

    color: ink
    weight: 4.56
    path: seat < 0 || drawn === 0 ? "" : seat === 0 ? cross() : ring()
}
