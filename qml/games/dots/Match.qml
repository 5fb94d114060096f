pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"

// A match of Dots. In a wide window the board takes the height, and the rest moves beside it.
MatchView {
    id: root

    required property GameModel game
    readonly property bool wide: width > 1.2 * height
    readonly property ScreenLayout surround: slot.item as ScreenLayout
    // The pause button, the goal and the latency share the top of the window.
    readonly property real topBar: Theme.target + Theme.gap + Theme.captionGain + Theme.smallFigureGain
    readonly property real above: topBar + (surround?.above ?? 0)
    readonly property real below: (surround?.below ?? 0) + (game.local ? 0 : Theme.target)
    readonly property real panel: Math.min(Theme.panelWidth, dotsBoard.x - 2 * Theme.margin)

    tellsScores: game.playerCount === 1
    tellsTime: true
    middle: Qt.point(dotsBoard.x + dotsBoard.width / 2, dotsBoard.y + dotsBoard.height / 2)
    aside: {
        const span = wide ? Math.max(panel, 3 * Theme.target) : Math.min(width - 2 * Theme.gap, Theme.columnWidth - Theme.target);
        const foot = wide ? dotsBoard.y + dotsBoard.height : height - (Theme.compact ? Theme.tight : Theme.gap);
        const underAdvice = wide ? (height + Theme.target) / 2 + 1.25 * Theme.adviceHeight : dotsBoard.y + dotsBoard.height + (surround?.below ?? 0) - Theme.gap;
        // The advice gives way to the reactions and one toast.
        const top = Math.min(underAdvice, foot - (span < 6 * Theme.target ? 3 : 2) * Theme.target + Theme.tight);
        return Qt.rect(wide ? dotsBoard.x + dotsBoard.width + Theme.margin - (span - panel) / 2 : (width - span) / 2, top, span, foot - top);
    }

    DotsModel {
        id: model

        game: root.game
    }

    Sounds {
        dots: model
    }

    Board {
        id: dotsBoard

        x: Math.round((root.width - width) / 2)
        y: Math.round(root.wide ? (root.height - height) / 2 : root.above + (root.height - root.above - root.below - height) * 0.5)
        dots: model
        room: root.wide ? Qt.size(root.width - 2 * Math.max(Theme.narrowPanelWidth, 0.19 * root.width) - 2 * Theme.margin, root.height - 2 * Theme.gap) : Qt.size(root.width - 2 * Theme.unit, root.height - root.above - root.below)
    }

    Slot {
        id: slot

        anchors.fill: parent
        component: root.game.sharedDevice ? shared : own
    }

    Panel {
        anchors.fill: goal
        anchors.topMargin: -Theme.unit
        anchors.bottomMargin: -Theme.unit
        visible: root.wide
    }

    Goal {
        id: goal

        x: root.wide ? dotsBoard.x + dotsBoard.width + Theme.margin : (root.width - width) / 2
        y: root.wide ? Math.max(Theme.target - Theme.unit, root.height / 2 - (root.game.sharedDevice ? 2.4 : 1.3) * Theme.adviceHeight - height) : Math.max(Theme.unit, Math.min(dotsBoard.y - root.above, root.game.sharedDevice ? root.height : Theme.margin))
        width: root.wide ? root.panel : Math.min(Theme.narrowPanelWidth * Theme.growth, Math.max(Theme.narrowPanelWidth, root.width - 4 * Theme.target))
        dots: model
        large: root.wide && !Theme.compact
    }

    Hands {
        anchors.fill: parent
        focus: true
        board: dotsBoard
        sideBySide: root.wide
    }

    Component {
        id: own

        OwnScreen {
            board: dotsBoard
            limit: root.game.local ? root.height : root.aside.y
            wide: root.wide
            panel: root.panel
        }
    }

    Component {
        id: shared

        SharedScreen {
            board: dotsBoard
            wide: root.wide
            panel: root.panel
        }
    }
}
