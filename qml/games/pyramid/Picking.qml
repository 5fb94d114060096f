import QtQuick
import Conquer
import "../.."

// The selection logic of a Table: what happens when something is chosen, lifted or dropped, or a
// letter is pressed.
QtObject {
    id: root

    required property PyramidHand hand
    required property Advice advice
    required property Keyboard keyboard
    required property Spot grinder
    required property bool manned
    readonly property PyramidModel duel: hand.duel
    // Enlarged by a tap or a key, until the next.
    property Spot studied: null

    signal restackWanted

    function study(spot: Spot): void {
        root.studied = spot?.subject && root.studied !== spot ? spot : null;
    }

    function chooseCard(card: PyramidCard): void {
        if (card.picked)
            root.hand.letGo();
        else if (!root.manned || !root.duel.myTurn && !root.duel.busy && card.subject)
            root.study(card);
        else
            root.pick(root.hand.pickCard(card.piece.uid));
    }

    function chooseAbility(index: int): void {
        if (root.hand.ability === index)
            root.hand.letGo();
        else
            root.pick(root.pickAbility(index) && root.hand.ability === index);
    }

    // A lesson refuses at once, rather than when the target has been chosen.
    function pickAbility(index: int): bool {
        if (!root.hand.strict || !root.duel.myTurn || root.hand.hint.verb === "ability")
            return root.hand.pickAbility(index);
        root.hand.refused(qsTr("Not yet. Follow the golden marks."));
        return false;
    }

    function pick(isPicked: bool): void {
        if (isPicked) {
            App.play("down");
            root.advice.text = "";
            if (App.usesKeys)
                root.keyboard.goHome();
        }
    }

    function choosePlace(place: Place): void {
        if (root.keyboard.isHolding)
            root.hand.putInLane(place.lane, !place.near);
        else
            root.study(place);
    }

    function grind(): void {
        if (root.hand.card !== 0)
            root.hand.grind();
        else
            root.advice.say(qsTr("Pick a card first, and then the grinder"), Theme.text);
    }

    // Tells whether it can be dragged.
    function lift(spot: Spot): bool {
        const card = spot as PyramidCard;
        const index = (spot as AbilityTile)?.index ?? -1;
        // An ability without a target would be used at once, which a drag does not mean.
        const aims = Array.from(root.hand.moves).some(move => move.ability === index && move.lane !== undefined);
        const isPicked = root.manned && (card ? root.hand.pickCard(card.piece.uid) : aims && root.pickAbility(index));
        root.pick(isPicked);
        return isPicked;
    }

    function drop(spot: Spot): void {
        if (spot instanceof Place || spot === root.grinder && root.hand.card !== 0)
            spot.chosen();
        else
            App.play("up");
        root.hand.letGo();
    }

    function arrange(): void {
        root.hand.letGo();
        root.duel.catchUp();
        root.restackWanted();
    }

    function shortcut(key: int): bool {
        const card = root.keyboard.current as PyramidCard;
        if (key === Qt.Key_I) {
            root.study(root.keyboard.current);
        } else if (Array.of(Qt.Key_Escape, Qt.Key_Back, Qt.Key_Backspace).includes(key) && (root.keyboard.isHolding || root.studied)) {
            root.studied = null;
            root.hand.letGo();
            root.keyboard.goHome();
        } else if (!root.manned) {
            return false;
        } else if (key === Qt.Key_G) {
            if (root.hand.card !== 0 || !card?.visible || root.hand.pickCard(card.piece.uid))
                root.grind();
        } else if (key === Qt.Key_E) {
            root.hand.endTurn();
        } else if (key === Qt.Key_A) {
            root.arrange();
        } else {
            return false;
        }
        return true;
    }
}
