pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"

// How many cards a deck has at each cost.
Item {
    id: root

    required property PyramidDeck deck
    // Without its figures, it fits beside a line of text.
    property bool labelled: true
    readonly property var counts: Array.from(deck.curve)
    readonly property int first: Math.min(1, PyramidCards.minions[0].cost)
    readonly property real each: width / (counts.length - first)
    readonly property real foot: labelled ? Theme.iconSize + Theme.tight : 0
    readonly property real room: height - foot - (labelled ? 1.4 * Theme.captionSize : 0)

    Accessible.role: Accessible.Chart
    Accessible.name: qsTr("Cards by cost: %1").arg(counts.map((count, cost) => `${count} × ${cost}`).filter((words, cost) => root.counts[cost] > 0).join(", "))

    Repeater {
        model: root.counts.length - root.first

        Box {
            id: bar

            required property int index
            readonly property int count: root.counts[root.first + index]
            property real share: count / Math.max(6, ...root.counts)

            x: Math.round((index + 0.14) * root.each)
            y: root.height - root.foot - height
            width: Math.round(0.72 * root.each)
            height: Math.max(Theme.stroke, Math.round(share * root.room))
            radius: Math.min(Theme.tight, width / 4)
            color: count > 0 ? Theme.dust : Theme.line

            NumberTransition on share {}

            Caption {
                anchors.bottom: parent.top
                anchors.horizontalCenter: parent.horizontalCenter
                visible: root.labelled && bar.count > 0
                color: Theme.text
                text: bar.count

                Accessible.ignored: true
            }

            Gem {
                x: (bar.width - width) / 2
                y: bar.height + Theme.tight
                visible: root.labelled
                name: "dust"
                figure: root.first + bar.index
            }
        }
    }
}
