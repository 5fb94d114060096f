import QtQuick
import Conquer
import "../.."
import "../../controls"

// Another player's copy, small, with their name and score: beside it if there is room, or above.
Item {
    id: root

    required property BubblesModel match
    required property BubblesSeat seat
    required property real largestCell
    readonly property PlayerModel player: seat?.player ?? null
    readonly property bool flat: width > 1.8 * height
    // Above the copy, the words share its width.
    readonly property int wordsSize: flat ? Theme.captionSize : Math.max(Theme.boardCaptionSize, Math.min(Theme.captionSize, width / 5))
    readonly property real head: flat ? 0 : Math.ceil(name.height + Theme.tight / 2)
    readonly property real rims: 0.3
    readonly property real cell: Math.max(1, Math.floor(2 * Math.min(largestCell, width / (match.size.width + rims), (height - head) / (match.gridDepth + rims))) / 2)
    readonly property real wordsWidth: Math.min(width - copy.width - Theme.unit, Theme.narrowPanelWidth, Math.max(name.implicitWidth, Theme.target + Theme.unit))

    opacity: (player?.playing ?? true) && (seat?.shotsLeft ?? 1) > 0 && !seat?.crushed ? 1 : Theme.dimmed

    Accessible.role: Accessible.StaticText
    Accessible.name: Words.fill(qsTr("%1: %2 points, %3 bubbles to clear"), [player?.name ?? "", player?.score ?? 0, seat?.remaining ?? 0])

    Board {
        id: copy

        x: Math.round((root.width - width - (root.flat ? root.wordsWidth + Theme.unit : 0)) / 2)
        y: root.head
        match: root.match
        seat: root.seat
        cell: root.cell
        depth: Math.min(root.match.size.height, (root.height - y - 2 * rim) / cell)
        small: true
    }

    Character {
        x: copy.x + Math.round((copy.width - width) / 2)
        y: copy.y + copy.height - height - Theme.tight / 2
        size: Math.min(0.45 * copy.width, 0.45 * copy.height)
        character: root.player?.character ?? 0
        mood: root.seat?.crushed ? "dizzy" : root.seat?.incoming > 0 ? "fret" : "calm"
    }

    Panel {
        x: name.x - Theme.tight
        y: name.y
        width: Math.max(name.x + name.contentWidth, score.x + score.width) - x + Theme.tight
        height: score.y + score.height - y
        radius: Theme.unit
    }

    Caption {
        id: name

        x: root.flat ? copy.x + copy.width + Theme.unit : Math.round((root.width - width - Theme.tight - score.width) / 2)
        y: root.flat ? (root.height - height - score.height) / 2 : 0
        width: root.flat ? root.wordsWidth : Math.min(implicitWidth, root.width - score.width - Theme.unit)
        font.pixelSize: root.wordsSize
        wrapMode: Text.NoWrap
        text: root.player?.name ?? ""

        Accessible.ignored: true
    }

    Figure {
        id: score

        x: root.flat ? name.x : name.x + name.width + Theme.tight
        y: root.flat ? name.y + name.height : 0
        size: root.flat ? Theme.smallFigureSize : root.wordsSize
        text: String(root.player?.score ?? 0)

        Accessible.ignored: true
    }
}
