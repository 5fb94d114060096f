pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"

// The whole table and its controls, for a match or a lesson.
FocusScope {
    id: root

    required property GameModel game
    readonly property alias duel: duel
    readonly property alias hand: hand
    readonly property alias floor: floor
    readonly property alias refusal: advice.text
    readonly property bool manned: game.me !== null && !game.replay
    // Takes the place of the log.
    property alias words: lectern.data
    readonly property var spots: [...Array.from(board.children).filter(item => item instanceof Place || item instanceof PyramidCard && item.near), farPlate, nearPlate, ...tools.spots]

    Keys.onPressed: event => event.accepted = keyboard.take(event) || !event.isAutoRepeat && picking.shortcut(event.key)
    // The first deal is over before the table is there, so it is shown again.
    Component.onCompleted: {
        if (duel.nearSide.turns + duel.farSide.turns === 1 && !game.replay) {
            board.deal(0, true);
            board.deal(1, true);
            App.play("pyramid-deal");
        }
    }

    PyramidModel {
        id: duel

        game: root.game
        pace: Theme.beat
        onWounded: (seat, lane) => {
            if (lane < 0)
                (board.isNear(seat) ? nearPlate : farPlate).suffer();
        }
        onPassed: (seat, timedOut) => {
            sheet.close();
            if (timedOut)
                banner.say(qsTr("Time is up"), Theme.pieces[0]);
        }
        onTurnBegan: {
            advice.text = "";
            if (myTurn)
                banner.say(root.game.sharedDevice ? qsTr("%1 to play").arg(nearPlate.name) : qsTr("Your turn"), Theme.colourOf(nearPlate.player?.character ?? 0));
        }
        onBusyChanged: {
            if (!busy && keyboard.activeFocus)
                refocus.restart();
        }
    }

    PyramidHand {
        id: hand

        duel: duel
        onRefused: sentence => {
            App.play("refused");
            advice.say(sentence, Theme.bad);
        }
        onMoved: {
            advice.text = "";
            picking.studied = null;
            if (!sheet.open)
                keyboard.forceActiveFocus();
        }
        onHintChanged: {
            if (hint.verb)
                refocus.restart();
        }
    }

    // Not at once: the spots have yet to learn what is suggested.
    Timer {
        id: refocus

        interval: 0
        onTriggered: {
            if (!App.usesKeys || sheet.open)
                return;
            if (hand.hint.verb === "pass")
                tools.endTurn.forceActiveFocus();
            else
                keyboard.goHome();
        }
    }

    Floor {
        id: floor

        width: root.width
        height: root.height
        chatty: !root.game.local && !root.game.replay
        manned: root.manned
    }

    Advice {
        id: advice

        hand: hand
    }

    Picking {
        id: picking

        hand: hand
        advice: advice
        keyboard: keyboard
        grinder: tools.grinder
        manned: root.manned
        onRestackWanted: sheet.show()
    }

    Sounds {
        duel: duel
    }

    Keyboard {
        id: keyboard

        focus: true
        spots: root.spots
        hand: hand
        onCurrentChanged: picking.studied = picking.studied && current?.subject ? current : null
    }

    Fingers {
        id: fingers

        anchors.fill: parent
        spots: root.spots
        hand: hand
        onPressedChanged: {
            if (pressed && pressed !== picking.studied)
                picking.studied = null;
        }
        onLifted: spot => dragged = picking.lift(spot) ? spot : null
        onCarried: hand.carry(floor.toShare(at))
        onDropped: spot => picking.drop(spot)
        onTappedNothing: {
            picking.studied = null;
            hand.letGo();
        }
    }

    Panel {
        x: floor.farLanes.x - Theme.tight
        y: floor.farLanes.y - Theme.tight
        width: floor.farLanes.width + 2 * Theme.tight
        height: floor.nearLanes.y + floor.nearLanes.height + Theme.tight - y
        radius: Theme.gap
    }

    Plinth {
        box: floor.nearHeap
        opacity: duel.nearSide.pyramidSize <= 3 ? 1 : 0
    }

    Panel {
        anchors.fill: lectern
        anchors.margins: -Theme.tight
        visible: lectern.children.length > 0
        radius: Theme.gap
    }

    Item {
        id: lectern

        x: floor.log.x
        y: floor.log.y
        width: floor.log.width
        height: floor.log.height
    }

    Log {
        anchors.fill: lectern
        visible: lectern.children.length === 0
        duel: duel
        listed: floor.wide
        advice: advice.sentence
        ink: advice.colour
    }

    Plate {
        id: farPlate

        duel: duel
        side: duel.farSide
        box: floor.farPlate
        onChosen: picking.study(farPlate)
    }

    Plate {
        id: nearPlate

        duel: duel
        side: duel.nearSide
        box: floor.nearPlate
        onChosen: picking.study(nearPlate)
    }

    Tools {
        id: tools

        anchors.fill: parent
        visible: root.manned
        floor: floor
        picking: picking
        aim: fingers.aim
    }

    Board {
        id: board

        anchors.fill: parent
        duel: duel
        floor: floor
        hand: hand
        dragged: fingers.dragged
        aim: fingers.aim
        finger: fingers.at
        onCardChosen: card => picking.chooseCard(card)
        onPlaceChosen: place => picking.choosePlace(place)
    }

    Disc {
        centre: fingers.at
        diameter: Theme.iconSize
        visible: fingers.dragged instanceof AbilityTile
        color: Theme.pieces[3]
    }

    Effects {
        board: board
        hasGrinder: root.manned
    }

    Banner {
        id: banner

        centre: floor.fromShare(Qt.point(0.5, 0.5))
    }

    Loupe {
        readonly property Spot spot: fingers.enlarged ?? picking.studied

        anchors.fill: parent
        // Enlarged, it is tall enough to reach the reactions.
        ceiling: Theme.enlarged ? root.floor.top : 0
        pinned: spot === picking.studied
        subject: spot?.visible ? spot.subject : null
        source: spot ? Qt.rect(spot.x, spot.y, spot.width, spot.height) : Qt.rect(0, 0, 0, 0)
        onDismissed: picking.studied = null
    }

    Modal {
        id: sheet

        Slot {
            anchors.fill: parent
            focus: true
            component: sheet.visible ? restack : null
        }
    }

    Component {
        id: restack

        Restack {
            hand: root.hand
            onClosed: sheet.close()
        }
    }
}
