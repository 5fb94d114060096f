pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"

// All that a field is drawn from: for each kind a bubble, a ring and a spark. It is never seen.
Item {
    id: root

    required property real cell
    readonly property BubblesSheet sheet: frames

    opacity: 0

    BubblesSheet {
        id: frames

        cell: root.cell

        Repeater {
            model: frames.columns

            Item {
                id: column

                required property int index

                x: index * frames.side

                Bubble {
                    id: bubble

                    kind: column.index
                    cell: frames.side
                }

                Disc {
                    centre: Qt.point(0.5 * frames.side, 1.5 * frames.side)
                    diameter: 0.9 * frames.side
                    color: Qt.alpha(bubble.ink, 0.18)
                    border.color: Qt.tint(bubble.ink, Qt.alpha(Theme.text, 0.4))
                    border.width: Math.round(0.08 * frames.side)
                }

                Disc {
                    centre: Qt.point(0.5 * frames.side, 2.5 * frames.side)
                    diameter: 0.32 * frames.side
                    color: bubble.ink
                    // Or a blue guide would be lost in the water.
                    border.color: Theme.dark ? Theme.text : Theme.lipOf(bubble.ink)
                    border.width: Math.round(0.04 * frames.side)
                }
            }
        }
    }

    Connections {
        target: Theme

        function onTokensChanged(): void {
            frames.retake();
        }
    }
}
