import QtQuick
import Conquer
import "../.."
import "../../controls"

// A round of Arena. The money, the goal and the ranking are above the field, so that they hide
// nothing on it. In a wide window they share one row.
MatchView {
    id: root

    required property GameModel game
    readonly property bool wide: width >= 1.6 * Theme.columnWidth
    readonly property bool plays: model.mine?.present ?? false
    // The corners belong to the frame's buttons and the latency, and in a replay to its title too.
    readonly property real before: game.replay && wide ? 1.25 * Theme.narrowPanelWidth : Theme.target + (game.replay ? Theme.margin : Theme.unit)
    readonly property real after: game.replay || !game.local ? 2 * Theme.target : Theme.margin
    // The reactions of a network room get a row of their own, unless height is scarce.
    readonly property real below: game.local || game.replay || height < Theme.columnWidth && plays ? 0 : Theme.target + Theme.tight
    // Where my circle starts, which the countdown keeps clear of.
    property point start

    tellsTime: true
    middle: wide ? Qt.point(width * (Math.abs(start.x - width / 2) > 1.4 * Theme.countdownSize ? 0.5 : start.x > width / 2 ? 0.25 : 0.75), board.y + board.height / 2) : Qt.point(width / 2, board.y + board.height * (start.y > 0.4 * board.height ? 0.2 : 0.75))
    aside: {
        const span = Math.min(width - 2 * Theme.gap, Theme.columnWidth - Theme.target);
        const tall = (wide && below > 0 && plays ? 3 : 2) * Theme.target;
        return Qt.rect((width - span) / 2, height - tall - Theme.tight, span, tall);
    }

    ArenaModel {
        id: model

        game: root.game
    }

    Sounds {
        view: board
    }

    Connections {
        target: board
        enabled: root.game.countdown > 0

        function onFramed(): void {
            root.start = board.spot(model.placeOf(root.game.me?.seat ?? 0));
        }
    }

    Board {
        id: board

        y: Math.round(ranking.y + ranking.height + Theme.unit - Theme.hairline)
        width: root.width
        height: root.height - y - root.below
        arena: model
        // Two on one screen need all of it, and a spectator can do with less detail than a player.
        leastScale: root.game.sharedDevice ? 0 : root.plays ? 0.56 : 0.38
        closeScale: Theme.zoom * Math.max(0.7, Math.min(0.95, (height - 2 * Theme.unit) / model.field.height / Theme.zoom))
        Component.onCompleted: root.start = spot(model.placeOf(root.game.me?.seat ?? 0))
    }

    // Where the field runs on under the ranking.
    Rectangle {
        y: board.y - height
        width: root.width
        height: Theme.hairline
        visible: board.following
        color: Theme.line
    }

    Row {
        id: purses

        x: root.before
        y: Theme.tight

        Purse {
            id: purse

            arena: model
            seat: model.mine
        }

        Purse {
            arena: model
            seat: root.game.sharedDevice ? model.seat(1) : null
        }
    }

    Goal {
        id: goal

        x: Math.round(root.wide ? root.width - root.after - width : Math.max((root.width - width) / 2, purses.x + purses.width))
        y: Theme.tight
        arena: model
    }

    Ranking {
        id: ranking

        x: root.wide ? purses.x + purses.width + Theme.unit : Theme.unit
        y: root.wide ? Theme.unit : Theme.target + Theme.unit + Theme.captionGain + Theme.smallFigureGain
        width: root.wide ? goal.x - x - Theme.margin : root.width - 2 * x
        arena: model
    }

    Item {
        readonly property bool clearsThumbs: hands.device === Hands.Touch && !root.wide

        x: (root.width - width) / 2
        y: board.y + board.height - (clearsThumbs ? 3 * Theme.target : root.game.local ? Theme.margin : root.below > 0 ? Theme.target + Theme.unit : 2 * Theme.target + Theme.unit)
        width: root.width - 2 * (root.wide ? Theme.narrowPanelWidth : Theme.margin)

        Advice {
            y: -height
            hands: hands
        }
    }

    Hands {
        id: hands

        width: root.width
        height: board.y + board.height
        focus: true
        view: board
        onBoostRefused: {
            purse.shake();
            App.play("refused");
        }
    }
}
