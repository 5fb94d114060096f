import QtQuick
import Conquer
import "../../.."
import "../../../controls"

// The draft's width, shots, time limit and share of helpful colours.
Column {
    id: root

    required property BubblesDraft draft
    readonly property var limits: draft.limits

    Choice {
        width: root.width
        label: qsTr("Width")
        values: Array.from({
            length: root.limits.maxColumns - root.limits.minColumns + 1
        }, (_, at) => String(root.limits.minColumns + at))
        value: String(root.draft.columns)
        onChosen: value => root.draft.columns = Number(value)
    }

    DraftSlider {
        width: root.width
        draft: root.draft
        label: qsTr("Shots")
        stops: [...range(1, 30, 1), ...range(35, 100, 5), 120, 150, 200, 300, 500, root.limits.maxShots]
        figure: root.draft.shots
        onTurned: figure => root.draft.shots = figure
    }

    DraftSlider {
        width: root.width
        draft: root.draft
        label: qsTr("Time limit")
        stops: [0, ...range(15, 120, 15), ...range(150, 300, 30), 420, 600, 900, 1800, root.limits.maxSeconds]
        figure: root.draft.seconds
        shown: figure === 0 ? qsTr("Off") : Words.clock(1000 * figure)
        onTurned: figure => root.draft.seconds = figure
    }

    DraftSlider {
        width: root.width
        draft: root.draft
        label: qsTr("Helpful colours")
        stops: range(0, 100, 5)
        figure: root.draft.helpful
        shown: qsTr("%1%").arg(figure)
        onTurned: figure => root.draft.helpful = figure
    }
}
