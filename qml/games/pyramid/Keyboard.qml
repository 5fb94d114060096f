import QtQuick
import Conquer
import "../.."

// Moves the focus between a Table's spots. The arrows go to the nearest in their direction, and
// with something in the hand only to where it may go.
Item {
    id: root

    required property var spots
    required property PyramidHand hand
    readonly property Spot current: spots.find(spot => spot.activeFocus) ?? null
    readonly property bool isHolding: hand.card !== 0 || hand.ability >= 0
    // The focus comes back here after every move, and the keys need not be explained each time.
    property bool isKnown: false

    function stops(): var {
        const targets = root.spots.filter(spot => spot.visible && spot.lit);
        return root.isHolding && targets.length > 0 ? targets : root.spots.filter(spot => spot.visible && spot.stop);
    }

    // To what is suggested, or else the first target, or else the first card.
    function goHome(): void {
        const all = root.stops();
        const cards = all.filter(spot => spot instanceof PyramidCard).sort((one, other) => one.x - other.x);
        (all.find(spot => spot.hinted && (spot instanceof PyramidCard || spot instanceof AbilityTile)) ?? all.find(spot => spot.hinted) ?? cards[0] ?? (root.isHolding ? all[0] : root)).forceActiveFocus();
    }

    function step(across: int, down: int): void {
        const from = root.current;
        if (!from?.visible) {
            root.goHome();
            if (!root.current)
                root.stops()[0].forceActiveFocus();
            return;
        }
        const ahead = spot => across * (spot.centre().x - from.centre().x) + down * (spot.centre().y - from.centre().y);
        const effort = spot => ahead(spot) + 2 * Math.abs(down * (spot.centre().x - from.centre().x) + across * (spot.centre().y - from.centre().y));
        root.stops().filter(spot => ahead(spot) > 1).sort((one, other) => effort(one) - effort(other))[0]?.forceActiveFocus();
    }

    function choose(): void {
        if (!root.current?.visible)
            root.goHome();
        root.current?.chosen();
    }

    function take(event: KeyEvent): bool {
        const way = Arrows.directionOf(event.key);
        const chooses = [Qt.Key_Space, Qt.Key_Return, Qt.Key_Enter].includes(event.key);
        if (way.x || way.y)
            root.step(way.x, way.y);
        else if (chooses && !event.isAutoRepeat)
            root.choose();
        return chooses || way.x !== 0 || way.y !== 0;
    }

    activeFocusOnTab: true
    onCurrentChanged: isKnown = isKnown || current !== null

    Accessible.role: Accessible.Canvas
    Accessible.name: qsTr("The table")
    Accessible.description: isKnown ? "" : qsTr("Arrow keys move, and Space picks up and puts down. G grinds, A arranges, I explains and E ends the turn.")
}
