pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."

// Everyone's score, mine first: across the top of the board, or stacked beside it.
Item {
    id: root

    required property DotsModel dots
    required property bool stacked
    readonly property int count: Math.max(1, dots.game.playerCount)
    readonly property bool small: Theme.compact || (count > 2 && !stacked)
    readonly property bool large: stacked && !small && width >= Theme.panelWidth
    readonly property real tagHeight: (small ? 5.5 : large ? 9.5 : 7) * Theme.unit + Theme.captionGain + Theme.smallFigureGain
    readonly property real barPitch: Theme.barHeight + Theme.tight
    readonly property real pitch: tagHeight + barPitch + (Theme.cramped ? 0 : Theme.margin)

    implicitHeight: stacked ? count * pitch - (Theme.cramped ? 0 : Theme.margin) : tagHeight + Theme.gap + count * barPitch

    Repeater {
        model: root.dots.seats

        Item {
            id: entry

            required property DotsSeat modelData
            readonly property int place: modelData.player?.tint ?? 0

            ScoreTag {
                id: tag

                x: root.stacked ? 0 : entry.place * (width + Theme.unit)
                y: root.stacked ? entry.place * root.pitch : 0
                width: root.stacked ? root.width : (root.width + Theme.unit) / root.count - Theme.unit
                height: root.tagHeight
                dots: root.dots
                seat: entry.modelData
                small: root.small
                large: root.large
                flipped: !root.stacked && root.count === 2 && entry.place === 1
            }

            ScoreBar {
                y: tag.y + root.tagHeight + (root.stacked ? Theme.tight : Theme.gap + entry.place * root.barPitch)
                width: root.width
                dots: root.dots
                seat: entry.modelData
            }
        }
    }
}
