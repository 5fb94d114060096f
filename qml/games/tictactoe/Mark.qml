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
    readonly property int step: Math.round(12 * progress)

    function cross(): string {
        const reach = ["3 3", "6 6", "9 9", "12 12", "15 15", "18.2 18.2"][(root.step - 1) % 6];
        return root.step > 6 ? "M2.9 2.9 l18.2 18.2 M21.1 2.9 l-" + reach : "M2.9 2.9 l" + reach;
    }

    function ring(): string {
        // The hours of a clock, backwards.
        const end = ["7.14 3.58", "3.58 7.14", "2.28 12", "3.58 16.86", "7.14 20.42", "12 21.72", "16.86 20.42", "20.42 16.86", "21.72 12", "20.42 7.14", "16.86 3.58", "12 2.28"][root.step - 1];
        // An arc cannot end where it began, so the second half is another.
        return (root.step > 6 ? "M12 2.28 A9.72 9.72 0 0 0 12 21.72 A9.72 9.72 0 0 0 " : "M12 2.28 A9.72 9.72 0 0 0 ") + end;
    }

    color: ink
    weight: 4.56
    path: seat < 0 || step === 0 ? "" : seat === 0 ? cross() : ring()
}
