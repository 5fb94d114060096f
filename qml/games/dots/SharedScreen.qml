pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"

// What surrounds the board when two share the screen. Each has their own end of it, and an
// overlay tints only their half.
ScreenLayout {
    id: root

    above: (Theme.compact ? 8.5 : 10.5) * Theme.unit + Theme.adviceHeight + Theme.captionGain + Theme.smallFigureGain
    below: above

    Repeater {
        model: root.board.dots.seats

        Item {
            id: side

            required property DotsSeat modelData
            required property int index
            readonly property bool frozen: modelData.frozenLeft > 0

            EffectTint {
                parent: root.board.parent
                x: root.wide ? side.index * width : 0
                y: root.wide || side.index === 1 ? 0 : root.board.y + root.board.height / 2
                z: -1
                width: root.wide ? root.width / 2 : root.width
                height: root.wide ? root.height : side.index === 1 ? root.board.y + root.board.height / 2 : root.height - y
                active: side.frozen || side.modelData.confusedLeft > 0
                color: side.frozen ? Theme.frozenWash : Theme.confusedWash
            }

            Panel {
                anchors.fill: words
                anchors.margins: -Theme.tight
                anchors.leftMargin: -Theme.unit
                anchors.rightMargin: -Theme.unit
                radius: Theme.radius
            }

            Column {
                id: words

                x: !root.wide ? (root.width - width) / 2 : side.index === 0 ? root.board.x - width - Theme.margin : root.board.x + root.board.width + Theme.margin
                y: root.wide ? (root.height - height + Theme.target) / 2 + Theme.captionGain : side.index === 0 ? root.board.y + root.board.height + Theme.unit : root.board.y - height - Theme.unit
                width: root.wide ? root.panel : root.board.width - 2 * Theme.gap
                spacing: root.wide ? Theme.gap : 1.5 * Theme.tight
                // Two who share a keyboard sit on the same side of it.
                rotation: !root.wide && side.index === 1 && !App.usesKeys ? 180 : 0

                ScoreBar {
                    width: parent.width
                    dots: root.board.dots
                    seat: side.modelData
                }

                ScoreTag {
                    width: parent.width
                    dots: root.board.dots
                    seat: side.modelData
                    large: root.wide && width >= Theme.panelWidth
                }

                Advice {
                    width: parent.width
                    height: root.wide ? 2.5 * Theme.adviceHeight : Theme.adviceHeight - (Theme.compact ? Theme.tight : 0)
                    dots: root.board.dots
                    seat: side.modelData
                    saysFrozen: true
                }
            }
        }
    }
}
