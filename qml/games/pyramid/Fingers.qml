import QtQuick
import Conquer
import "../.."
import "../../controls"

// Touch and mouse input for a Table. A tap chooses, a drag carries a card or aims an ability, and a
// long press or a resting pointer enlarges. Only the first finger counts.
TouchArea {
    id: root

    // All that are on the table.
    required property var spots
    required property PyramidHand hand
    property Spot pressed: null
    property Spot dragged: null
    property Spot enlarged: null
    property point at
    readonly property Spot aim: dragged ? targetAt(at) : null
    readonly property Spot hovered: pointer.hovered && finger < 0 && !App.usesKeys ? spotAt(pointer.point.position, null) : null
    // Where something was just put. The pointer rests there without asking about it.
    property Spot landing: null
    property int finger: -1
    property point start

    signal lifted(Spot spot)
    signal carried
    // On nothing, if `spot` is null.
    signal dropped(Spot spot)
    signal tappedNothing

    function spotAt(place: point, besides: Spot): Spot {
        const under = root.spots.filter(spot => spot !== besides && spot.visible && place.x >= spot.x && place.x < spot.x + spot.width && place.y >= spot.y && place.y < spot.y + spot.height);
        return under.sort((one, other) => other.z - one.z)[0] ?? null;
    }

    // A target that is lit draws a near miss to itself.
    function targetAt(place: point): Spot {
        const miss = spot => Math.hypot(Math.max(0, Math.abs(place.x - spot.centre().x) - spot.width / 2), Math.max(0, Math.abs(place.y - spot.centre().y) - spot.height / 2));
        return root.spotAt(place, root.dragged) ?? root.spots.filter(spot => spot.lit && miss(spot) < Theme.radius).sort((one, other) => miss(one) - miss(other))[0] ?? null;
    }

    function press(touch: TouchPoint): void {
        if (root.finger >= 0)
            return;
        root.finger = touch.pointId + 1;
        root.at = root.start = Qt.point(touch.x, touch.y);
        root.pressed = root.spotAt(root.at, null);
        root.enlarged = null;
        dwell.restart();
    }

    function move(touch: TouchPoint): void {
        if (touch.pointId + 1 !== root.finger)
            return;
        root.at = Qt.point(touch.x, touch.y);
        if (root.pressed && Math.hypot(touch.x - root.start.x, touch.y - root.start.y) > 1.5 * Theme.unit) {
            const spot = root.pressed;
            root.pressed = null;
            root.enlarged = null;
            root.lifted(spot);
        }
        if (root.dragged)
            root.carried();
    }

    function release(touch: TouchPoint): void {
        if (touch.pointId + 1 !== root.finger)
            return;
        root.move(touch);
        root.landing = root.hand.card !== 0 || root.hand.ability >= 0 ? root.spotAt(root.at, root.dragged) : null;
        if (root.dragged)
            root.dropped(root.aim);
        else if (root.pressed && !root.enlarged)
            root.pressed.chosen();
        else if (!root.enlarged)
            root.tappedNothing();
        root.forget();
    }

    function forget(): void {
        root.dragged = null;
        root.pressed = null;
        root.enlarged = null;
        root.finger = -1;
        dwell.stop();
    }

    function letGo(): void {
        root.forget();
        root.hand.letGo();
    }

    onPressed: touches => touches.forEach(touch => press(touch))
    onUpdated: touches => touches.forEach(touch => move(touch))
    onReleased: touches => touches.forEach(touch => release(touch))
    onInterrupted: letGo()
    // A drag is never handed over to a parent.
    onGestureStarted: gesture => gesture.grab()
    onEnabledChanged: letGo()

    Connections {
        target: root.hand

        // The turn may time out with a card in the air.
        function onChanged(): void {
            if (root.hand.card === 0 && root.hand.ability < 0)
                root.dragged = null;
        }
    }

    HoverHandler {
        id: pointer

        acceptedDevices: PointerDevice.Mouse | PointerDevice.TouchPad
        onPointChanged: {
            if (root.finger < 0 && root.spotAt(point.position, null) !== root.landing)
                root.landing = null;
            if (root.finger < 0 && root.enlarged !== root.hovered) {
                root.enlarged = null;
                dwell.restart();
            }
        }
        onHoveredChanged: {
            if (!hovered && root.finger < 0)
                root.enlarged = null;
        }
    }

    Timer {
        id: dwell

        interval: Theme.longPress
        onTriggered: {
            const spot = root.finger >= 0 ? root.pressed : root.hand.card === 0 && root.hand.ability < 0 && root.hovered !== root.landing ? root.hovered : null;
            root.enlarged = spot?.subject ? spot : null;
        }
    }
}
