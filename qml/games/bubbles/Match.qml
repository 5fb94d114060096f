import QtQuick
import Conquer
import "../.."
import "../../controls"

// A match of Bubbles. The field is as large as it can be: opponents go above it or beside it,
// whichever costs it less, and in a wide window the score moves beside it too.
MatchView {
    id: root

    required property GameModel game
    readonly property bool wide: width > 1.2 * height
    readonly property bool plays: (model.mine?.player?.playing ?? false) && !model.mine.crushed && !game.replay
    property int watched: game.me?.seat ?? 0
    readonly property BubblesSeat subject: plays ? model.mine : model.seats[watched] ?? model.seats[0] ?? null
    readonly property bool hasRivals: model.seats.length > 1

    readonly property real rims: 0.25
    readonly property real above: wide ? Theme.unit : standing.y + standing.height + Theme.tight
    readonly property real below: wide || game.local || game.replay ? Theme.unit : Theme.target + Theme.tight
    readonly property real leastStrip: hasRivals && !wide ? Math.round(Math.max(Theme.adviceHeight, height / 11)) + Theme.unit : 0
    readonly property real column: hasRivals && !wide ? Math.round(Math.max(2 * Theme.target, width / 5)) + Theme.unit : 0
    readonly property bool rivalsBeside: cellWithin(column, 0) > cellWithin(0, leastStrip)
    // A single rival gets the height that is spare.
    readonly property real strip: model.seats.length !== 2 || wide || rivalsBeside || Theme.compact ? leastStrip : Math.floor(Math.max(leastStrip, Math.min(height / 7, height - above - below - cellWithin(0, leastStrip) * (model.size.height + rims))))
    readonly property real cell: wide ? cellWithin(2 * Theme.narrowPanelWidth, 0) : Math.max(cellWithin(column, 0), cellWithin(0, strip))
    readonly property real fieldTop: above + (rivalsBeside ? 0 : strip)
    readonly property real spare: height - below - fieldTop - board.height
    readonly property bool adviceBelow: !wide && !game.replay && spare >= Theme.adviceHeight
    readonly property bool showsTip: card.visible && card.isTip
    readonly property real panel: Math.min(Theme.panelWidth, board.x - 2 * Theme.margin)

    function cellWithin(lessWidth: real, lessHeight: real): real {
        return Math.max(1, Math.floor(Math.min((root.width - lessWidth - Theme.unit) / (model.size.width + root.rims), (root.height - root.above - root.below - lessHeight) / (model.size.height + root.rims))));
    }

    middle: Qt.point(board.x + board.width / 2, board.y + (model.gridDepth + 1.5) * cell)
    aside: {
        const span = wide ? Math.max(panel, 3 * Theme.target) : Math.min(width - 2 * Theme.gap, Theme.columnWidth - Theme.target);
        const tall = (wide ? (span < 6 * Theme.target ? 3 : 2) + (Theme.compact ? 0 : 1) : 2) * Theme.target;
        return Qt.rect(wide ? board.x + board.width + Theme.margin - (span - panel) / 2 : (width - span) / 2, height - tall - Theme.tight, span, tall);
    }
    Component.onCompleted: ++Theme.lamps
    Component.onDestruction: --Theme.lamps

    BubblesModel {
        id: model

        game: root.game
    }

    BubblesAim {
        id: ownAim

        match: model
        seat: root.plays ? model.mine.player.seat : -1
        whole: App.preferences.wholeGuide
    }

    FrameAnimation {
        running: model.moving
        onTriggered: model.advance()
    }

    Sounds {
        board: board
    }

    Hands {
        anchors.fill: parent
        focus: true
        board: board
        aim: ownAim

        Keys.onLeftPressed: event => {
            event.accepted = !root.plays;
            if (event.accepted)
                root.watched = (root.watched + model.seats.length - 1) % model.seats.length;
        }
        Keys.onRightPressed: event => {
            event.accepted = !root.plays;
            if (event.accepted)
                root.watched = (root.watched + 1) % model.seats.length;
        }
    }

    Panel {
        anchors.fill: standing
        anchors.topMargin: -Theme.unit
        anchors.bottomMargin: -Theme.tight - (worth.visible ? worth.height + Theme.unit : 0)
        visible: root.wide
    }

    Standing {
        id: standing

        x: root.wide ? board.x - Theme.margin - width : Math.round((root.width - width) / 2)
        y: root.wide ? Math.max(Theme.target + Theme.unit, Math.round(0.38 * root.height - height / 2)) : Theme.compact ? Theme.tight : Theme.unit
        width: root.wide ? root.panel : Math.min(Theme.panelWidth, root.width - 2 * Theme.adviceHeight - 2 * Theme.unit)
        visible: !root.showsTip
        match: model
        seat: root.subject
        stacked: root.wide
    }

    Stars {
        id: worth

        x: root.wide ? standing.x + (standing.width - width) / 2 : root.width - width - Theme.gap
        y: root.wide ? standing.y + standing.height + Theme.unit : Theme.tight + (Theme.target - height) / 2
        visible: !root.hasRivals && !root.showsTip && (root.wide || root.game.local && !root.game.replay)
        size: root.wide ? Theme.iconSize : Theme.smallIconSize
        count: root.subject?.stars ?? 0
    }

    Board {
        id: board

        x: Math.round((root.width - width - (root.rivalsBeside ? root.column : 0)) / 2)
        y: Math.round(root.fieldTop + (root.spare - (root.adviceBelow ? Theme.adviceHeight : 0)) / 2)
        match: model
        seat: root.subject
        aim: ownAim
        cell: root.cell

        Accessible.role: Accessible.Grouping
        Accessible.name: qsTr("The board")

        underlay: Threat {
            // Clear of the guide.
            x: Theme.tight
            y: Math.round((model.gridDepth + 0.3) * root.cell)
            seat: root.subject
        }

        Narration {
            anchors.fill: parent
            anchors.margins: board.rim
            board: board
        }

        Battery {
            anchors.fill: parent
            anchors.margins: board.rim
            board: board
            plays: root.plays
        }
    }

    Advice {
        x: root.wide ? standing.x : Math.round((root.width - width) / 2)
        y: root.wide ? worth.y + (worth.visible ? worth.height + Theme.unit : 0) : board.y + board.height + Theme.unit
        width: root.wide ? root.panel : Math.min(root.width - 2 * Theme.gap, Theme.columnWidth)
        visible: sentence !== "" && root.plays && (root.wide || root.adviceBelow)
        match: model
        aim: ownAim
        overlaid: false
        tallest: Math.max(Theme.adviceHeight, root.height - y)
    }

    // Without a place of its own, the tip stands in for the score, which is still 0. Anything else
    // is said on the field, where there is no guide just then.
    Advice {
        id: card

        readonly property real corner: Theme.target + Theme.gap
        readonly property real room: isTip ? root.width - corner - (root.game.local ? Theme.unit : 1.4 * corner) : board.width - 2 * Theme.gap

        x: Math.round((isTip ? corner : board.x + Theme.gap) + (room - width) / 2)
        y: Math.round(isTip ? Math.max(0, (root.above - height) / 2) : board.y + (model.cannon.y - 2.2) * root.cell - height)
        width: Math.min(room, Theme.columnWidth)
        visible: sentence !== "" && root.plays && !root.wide && !root.adviceBelow
        match: model
        aim: ownAim
        overlaid: true
        tallest: Math.max(root.above, 2 * Theme.target + Theme.unit)
    }

    Rivals {
        readonly property real room: root.wide ? (root.game.local ? root.height - Theme.margin : root.aside.y) - y : board.height
        readonly property real share: root.wide ? 0.8 : 0.6
        readonly property real tallest: width / (stacked ? 1 : count) * model.size.height / model.size.width + Theme.iconSize

        x: root.wide ? board.x + board.width + Theme.margin : root.rivalsBeside ? board.x + board.width + Theme.unit : Math.round((root.width - width) / 2)
        y: root.wide ? Theme.target + Theme.margin : root.rivalsBeside ? board.y : board.y - root.strip
        width: root.wide ? Math.min(board.x - 2 * Theme.margin, count * share * board.width) : root.rivalsBeside ? root.column - Theme.unit : root.width - 2 * Theme.unit
        height: root.wide || root.rivalsBeside ? Math.min(room, tallest * (stacked ? count : 1)) : root.strip - Theme.unit
        match: model
        subject: root.subject
        largestCell: share * root.cell
        stacked: root.wide ? room > 1.5 * width : root.rivalsBeside
        pickable: !root.plays
        onPicked: seat => root.watched = seat
    }
}
