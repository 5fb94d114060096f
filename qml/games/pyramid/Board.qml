pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."

// The lanes and both pyramids, and the motion of all that happens in them. With a `hand`, they
// show what it may do.
Item {
    id: root

    required property PyramidModel duel
    required property Floor floor
    property PyramidHand hand: null
    property bool showsLanes: true
    property bool showsPyramids: true
    // On a big screen, nobody can choose a lane or look at it closely.
    property bool distant: false
    // The spot that is being dragged, the one that it is over, and where.
    property Spot dragged: null
    property Spot aim: null
    property point finger
    readonly property Lore lore: Lore {}
    readonly property var moves: Array.from(hand?.moves ?? [])
    readonly property var hint: hand?.hint ?? ({})

    signal cardChosen(PyramidCard card)
    signal placeChosen(Place place)

    function isNear(seat: int): bool {
        return seat === root.duel.nearSide.seat;
    }

    function cardsOf(near: bool): var {
        return Array.from(root.children).filter(item => item instanceof PyramidCard && item.near === near);
    }

    function cardOf(seat: int, uid: int): PyramidCard {
        return root.cardsOf(root.isNear(seat)).find(card => card.piece.uid === uid) ?? null;
    }

    function placeOf(seat: int, lane: int): Place {
        return lane >= 0 && lane < root.floor.lanes ? places.itemAt(lane + (root.isNear(seat) ? 0 : root.floor.lanes)) as Place : null;
    }

    // The middle of a place, or for lane -1 of the player's portrait.
    function pointOf(seat: int, lane: int): point {
        return lane < 0 ? root.floor.portrait(root.isNear(seat)) : root.floor.centre(root.floor.lane(lane, root.isNear(seat)));
    }

    function deal(seat: int, fromDeck: bool): void {
        for (const card of root.cardsOf(root.isNear(seat)))
            card.arrive(fromDeck);
    }

    function isInHand(move: var): bool {
        return move.verb === "play" ? move.uid === root.hand.card : move.verb === "ability" && move.ability === root.hand.ability;
    }

    Connections {
        target: root.duel

        function onDealt(seat: int): void {
            root.deal(seat, true);
        }

        function onShuffled(seat: int): void {
            root.deal(seat, false);
        }

        function onPlayed(seat: int, lane: int, uid: int): void {
            root.placeOf(seat, lane)?.arriveFrom(root.cardOf(seat, uid)?.centre() ?? root.pointOf(seat, -1));
        }

        function onSummoned(seat: int, lane: int): void {
            root.placeOf(seat, lane)?.arriveFrom(root.pointOf(seat, lane));
        }

        function onFavoured(seat: int, lane: int): void {
            root.placeOf(seat, lane)?.arriveFrom(root.pointOf(seat, lane));
        }

        function onStruck(seat: int, lane: int): void {
            root.placeOf(seat, lane)?.strike();
        }

        function onWounded(seat: int, lane: int, amount: int, blocked: bool): void {
            if (!blocked)
                root.placeOf(seat, lane)?.suffer();
        }

        function onDied(seat: int, lane: int): void {
            root.placeOf(seat, lane)?.die();
        }
    }

    Repeater {
        id: places

        model: root.showsLanes ? 2 * root.floor.lanes : 0

        Place {
            id: place

            required property int index

            floor: root.floor
            lore: root.lore
            lane: index % root.floor.lanes
            near: index < root.floor.lanes
            side: near ? root.duel.nearSide : root.duel.farSide
            ink: Theme.lineOf(root.duel.game.players[side.seat]?.character ?? 0)
            isOwnersTurn: root.duel.turn === side.seat
            distant: root.distant
            lit: root.moves.some(move => root.isInHand(move) && move.lane === place.lane && move.enemy !== place.near)
            aimed: root.aim === place
            hinted: root.hint.lane === lane && root.hint.enemy !== near
            onChosen: root.placeChosen(place)
        }
    }

    Repeater {
        model: root.showsPyramids ? 12 : 0

        PyramidCard {
            id: card

            required property int index

            floor: root.floor
            lore: root.lore
            number: index % 6
            near: index < 6
            side: near ? root.duel.nearSide : root.duel.farSide
            picked: near && piece.present && root.hand?.card === piece.uid
            playable: root.moves.some(move => move.verb === "play" && move.uid === card.piece.uid)
            hinted: near && !picked && root.hint.uid === piece.uid
            dragged: root.dragged === card
            onChosen: root.cardChosen(card)

            Binding on finger {
                when: card.dragged
                value: root.finger
                restoreMode: Binding.RestoreNone
            }
        }
    }
}
