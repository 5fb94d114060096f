import QtQuick
import Conquer
import "../.."
import "../../controls"

// A round of Arena, on grass from edge to edge. The money, the goal and the ranking lie over its
// top, which the camera keeps the field clear of. In a wide window they share one row.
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
    readonly property real above: Math.round(ranking.y + ranking.height)
    readonly property real open: height - above - below
    // Where my circle starts, which the countdown keeps clear of.
    property point start

    tellsTime: true
    middle: wide ? Qt.point(width * (Math.abs(start.x - width / 2) > 1.4 * Theme.countdownSize ? 0.5 : start.x > width / 2 ? 0.25 : 0.75), above + open / 2) : Qt.point(width / 2, above + open * (start.y > above + 0.4 * open ? 0.2 : 0.75))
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

        anchors.fill: parent
        topCover: root.above
        bottomCover: root.below
        arena: model
        // Two on one screen need all of it, and a spectator can do with less detail than a player.
        leastScale: root.game.sharedDevice ? 0 : root.plays ? 0.56 : 0.38
        closeScale: Theme.zoom * Math.max(0.7, Math.min(0.95, (root.open - 2 * Theme.unit) / model.field.height / Theme.zoom))
        Component.onCompleted: root.start = spot(model.placeOf(root.game.me?.seat ?? 0))
    }

    Row {
        id: purses

        x: root.before
        y: Theme.unit
        spacing: Theme.tight

        Purse {
            id: purse

            height: ranking.height
            arena: model
            seat: model.mine
        }

        Purse {
            height: ranking.height
            arena: model
            seat: root.game.sharedDevice ? model.seat(1) : null
        }
    }

    Goal {
        id: goal

        x: Math.round(root.wide ? ranking.x + ranking.width + Theme.unit : Math.max((root.width - width) / 2, purses.x + purses.width + Theme.tight))
        y: Theme.unit
        height: ranking.height
        arena: model
    }

    Ranking {
        id: ranking

        x: Math.round(root.wide ? Math.max(purses.x + purses.width + Theme.unit, (root.width - width - goal.width) / 2) : (root.width - width) / 2)
        y: root.wide ? Theme.unit : goal.y + height + Theme.unit
        room: root.wide ? root.width - root.after - goal.width - purses.x - purses.width - 2 * Theme.unit : root.width - 2 * Theme.unit
        arena: model
    }

    Item {
        readonly property bool clearsThumbs: hands.device === Hands.Touch && !root.wide

        x: (root.width - width) / 2
        y: root.height - root.below - (clearsThumbs ? 3 * Theme.target : root.game.local ? Theme.margin : root.below > 0 ? Theme.target + Theme.unit : 2 * Theme.target + Theme.unit)
        width: root.width - 2 * (root.wide ? Theme.narrowPanelWidth : Theme.margin)

        Advice {
            y: -height
            hands: hands
        }
    }

    Hands {
        id: hands

        width: root.width
        height: root.height - root.below
        focus: true
        view: board
        onBoostRefused: {
            purse.shake();
            App.play("refused");
        }
    }
}
