import QtQuick
import Conquer
import "../../.."
import "../../../controls"

// A figure of the draft, on a slider that stops at round values. One drag is one step to undo.
Slider {
    id: root

    required property BubblesDraft draft
    required property var stops
    required property real figure
    property string unit
    property string shown: figure.toLocaleString(Words.locale, "f", Number.isInteger(figure) ? 0 : Number.isInteger(10 * figure) ? 1 : 2) + unit

    signal turned(real figure)

    function range(first: real, last: real, step: real): var {
        return Array.from({
            length: Math.round((last - first) / step) + 1
        }, (_, at) => first + at * step);
    }

    rightPadding: Theme.target * Theme.growth + 2 * Theme.unit
    to: stops.length - 1
    stepSize: 1
    value: stops.reduce((best, stop, at) => Math.abs(stop - figure) < Math.abs(stops[best] - figure) ? at : best, 0)
    onPressedChanged: pressed ? draft.begin() : draft.finish()
    onMoved: value => turned(stops[Math.round(value)])

    Accessible.description: shown

    Label {
        x: root.width - width - Theme.unit
        anchors.verticalCenter: parent.verticalCenter
        anchors.verticalCenterOffset: root.topPadding / 2
        font.weight: Font.DemiBold
        text: root.shown

        Accessible.ignored: true
    }
}
