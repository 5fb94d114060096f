pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"

// Everyone's score, mine first: across the top of the board, or stacked beside it.
Item {
    id: root

    required property DotsModel dots
    required property bool stacked
    // There is height to spare over the board.
    property bool tall: false
    readonly property int count: Math.max(1, dots.game.playerCount)
    readonly property bool small: Theme.compact || (count > 2 && !stacked)
    readonly property bool large: !small && (stacked ? width >= 0.75 * Theme.panelWidth : tall && count === 1 && !Theme.enlarged)
    // Each character stands over its score.
    readonly property bool towers: (stacked || tall && count === 2) && !small && count <= 2 && !Theme.enlarged
    readonly property real tagHeight: (small ? 5.5 : towers ? (stacked ? 24 : 20.5) : large ? 11 : 8.5) * Theme.unit + Theme.captionGain + Theme.smallFigureGain
    readonly property real barPitch: Theme.barHeight + Theme.tight
    readonly property real pitch: tagHeight + barPitch + (Theme.cramped ? 0 : Theme.margin)
    // Two race towards a crown between them.
    readonly property bool faceOff: count === 2 && !stacked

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
                large: root.large || root.towers
                upright: root.towers
                flipped: root.faceOff && entry.place === 1
            }

            ScoreBar {
                x: tag.flipped ? root.width - width : 0
                y: tag.y + root.tagHeight + (root.stacked ? Theme.tight : Theme.gap + (root.faceOff ? 0 : entry.place * root.barPitch))
                width: root.faceOff ? Math.floor((root.width - crown.width) / 2) : root.width
                height: (root.faceOff ? 2 : 1) * Theme.barHeight
                // The daily board has no target to fill up to.
                visible: root.dots.day === ""
                rotation: tag.flipped ? 180 : 0
                color: root.stacked ? Theme.line : Theme.panel
                dots: root.dots
                seat: entry.modelData
            }
        }
    }

    Drawing {
        id: crown

        x: Math.round((root.width - width) / 2)
        y: Math.round(root.tagHeight + Theme.gap + Theme.barHeight - 0.56 * height)
        visible: root.faceOff
        size: 4.5 * Theme.barHeight
        layers: ["pictures/crown.svg"]
    }
}
