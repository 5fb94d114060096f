pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"

// What surrounds the board when one person has the screen: scores, advice and the two overlays.
ScreenLayout {
    id: root

    readonly property DotsModel dots: board.dots
    readonly property bool frozen: (dots.mine?.frozenLeft ?? 0) > 0
    readonly property bool confused: (dots.mine?.confusedLeft ?? 0) > 0 || (dots.mine?.mirrored ?? false)
    readonly property string best: dots.game.playerCount === 1 && !dots.game.replay && App.best?.revision >= 0 ? App.best.bestFor("dots", dots.game.lobby.settings) : ""
    // With room for the card that says "Confused!".
    readonly property real adviceHeight: Theme.adviceHeight + (Theme.compact ? 2 : 1) * Theme.unit
    // Of the scores on their own panel, which a large window keeps clear of the board and the edge.
    readonly property real inset: Math.min(2 * Theme.unit, Theme.margin - Theme.tight)
    readonly property real squeeze: Theme.compact || Theme.enlarged || dots.game.playerCount > 2 ? 0 : Theme.gap

    above: wide ? 0 : scores.height + Theme.margin
    // A replay has its controls to leave room for, so the advice gets only what the board leaves.
    below: dots.game.replay ? Theme.gap : adviceHeight + 2 * Theme.gap

    // Under the dots, so that a confused player can still tell their colours apart.
    EffectTint {
        parent: root.board.parent
        anchors.fill: parent
        z: -1
        active: root.frozen || root.confused
        color: root.frozen ? Theme.frozenWash : Theme.confusedWash
    }

    EffectTint {
        parent: root.board
        anchors.fill: parent
        active: root.confused
        radius: root.board.radius
        color: Theme.none
        border.color: Theme.bad
        border.width: Theme.stroke
    }

    EffectTint {
        parent: root.board
        anchors.fill: parent
        active: root.frozen
        radius: root.board.radius
        color: Theme.frost
    }

    Panel {
        anchors.fill: scores
        anchors.margins: -root.inset
        visible: root.wide
    }

    Scoreboard {
        id: scores

        x: root.wide ? root.board.x - root.panel - Theme.margin + root.squeeze : (root.width - width) / 2
        y: root.wide ? Math.max(Theme.target, (root.height - height) / 2) : root.board.y - root.above
        width: root.wide ? root.panel - 2 * root.squeeze : Math.max(root.board.width, Math.min(root.width, Theme.columnWidth) - 2 * Theme.unit) - (towers ? 1 : 2) * Theme.gap
        dots: root.dots
        height: root.dots.level > 0 ? goals.height : implicitHeight
        visible: root.dots.level === 0
        stacked: root.wide
        tall: root.height > 780 * Theme.zoom
    }

    Goals {
        id: goals

        x: scores.x
        y: scores.y
        width: scores.width
        visible: root.dots.level > 0
        dots: root.dots
        names: root.board.names
    }

    Caption {
        x: root.wide ? scores.x : scores.x + scores.width - width
        y: root.wide ? scores.y + scores.height + root.inset + Theme.unit : scores.y + Math.round((scores.tagHeight - height) / 2)
        width: (root.wide ? 1 : 0.4) * scores.width
        visible: root.best !== "" && scores.visible
        horizontalAlignment: root.wide ? Text.AlignHCenter : Text.AlignRight
        color: Theme.gold
        font.pixelSize: Theme.boardBodySize
        font.weight: Font.Bold
        text: qsTr("Best %1").arg(root.best)
    }

    Advice {
        id: advice

        readonly property real wanted: root.wide ? 2.5 * Theme.adviceHeight : root.adviceHeight

        x: root.wide ? root.board.x + root.board.width + Theme.margin : scores.x
        y: root.wide ? (root.height - wanted + Theme.target) / 2 : root.board.y + root.board.height + Theme.gap
        width: root.wide ? root.panel : scores.width
        height: Math.min(wanted, root.limit - y)
        visible: height >= 4 * Theme.unit
        saysFrozen: true
        dots: root.dots
        seat: root.dots.mine
    }

    EffectCard {
        x: root.board.x + (root.board.width - width) / 2
        y: root.board.y + (root.board.height - height) / 2
        width: 0.75 * Theme.panelWidth
        visible: root.frozen && !advice.visible
        seat: root.dots.mine
        frozen: true
        upright: true
    }
}
