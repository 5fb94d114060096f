import QtQuick
import Conquer
import "../.."
import "../../controls"

// Touch, mouse and keyboard input for aiming. Lay it over more than the field, so that a finger
// need not cover what it aims at.
TouchArea {
    id: root

    required property Board board
    required property BubblesAim aim
    // In degrees for one press of a key, and for each second that it is then held.
    readonly property real step: 1
    readonly property real speed: 70
    readonly property real fineShare: 0.15
    // The keys that are down to turn, each with a `code` and a `way`. The latest counts.
    property var heldKeys: []
    readonly property int turning: heldKeys[heldKeys.length - 1]?.way ?? 0
    property bool isFine: false

    function placeOf(x: real, y: real): point {
        const place = root.mapToItem(root.board.field, x, y);
        return Qt.point(place.x / root.board.cell, place.y / root.board.cell);
    }

    function directionOf(event: KeyEvent): point {
        const letters = App.wasdDirection(event.key, event.nativeScanCode);
        return letters.x || letters.y ? letters : Arrows.directionOf(event.key);
    }

    // A `way` of 0 lets the key go.
    function holdKey(event: KeyEvent, way: int): void {
        const code = event.nativeScanCode || event.key;
        const others = Array.from(root.heldKeys).filter(key => key.code !== code);
        root.heldKeys = way === 0 ? others : others.concat({
            code: code,
            way: way
        });
    }

    function takeKey(event: KeyEvent): bool {
        const way = root.directionOf(event);
        const shoots = [Qt.Key_Space, Qt.Key_Return, Qt.Key_Enter].includes(event.key);
        root.isFine = Boolean(event.modifiers & Qt.ShiftModifier) || event.key === Qt.Key_Shift;
        if (event.isAutoRepeat)
            return shoots || way.x !== 0 || way.y !== 0;
        if (way.x !== 0) {
            root.aim.turn(way.x * root.step * (root.isFine ? root.fineShare : 1));
            root.holdKey(event, way.x);
            held.reset();
        } else if (way.y > 0) {
            root.aim.swap();
        } else if (way.y < 0) {
            root.aim.turn(-root.aim.angle);
        } else if (shoots) {
            root.aim.shoot();
        } else {
            return event.key === Qt.Key_Backspace && root.aim.cancel();
        }
        return true;
    }

    function letGo(): void {
        root.heldKeys = [];
        root.aim.cancel();
    }

    activeFocusOnTab: true
    onPressed: touches => touches.forEach(touch => aim.press(touch.pointId, placeOf(touch.x, touch.y)))
    onUpdated: touches => touches.forEach(touch => aim.drag(touch.pointId, placeOf(touch.x, touch.y)))
    onReleased: touches => touches.forEach(touch => aim.release(touch.pointId))
    onInterrupted: letGo()
    onEnabledChanged: letGo()
    onActiveFocusChanged: heldKeys = []

    Accessible.role: Accessible.Canvas
    Accessible.name: qsTr("Left and Right aim. Space shoots, and Down swaps.")
    Keys.onPressed: event => event.accepted = takeKey(event)
    Keys.onReleased: event => {
        isFine = isFine && event.key !== Qt.Key_Shift;
        if (!event.isAutoRepeat)
            holdKey(event, 0);
    }

    // A tap of a key is one step. The cannon gathers speed only after that.
    FrameAnimation {
        id: held

        running: root.turning !== 0
        onTriggered: {
            const share = Math.max(0, Math.min(1, 1000 * elapsedTime / Theme.beat - 0.4));
            root.aim.turn(root.turning * root.speed * share * (root.isFine ? root.fineShare : 1) * Math.min(frameTime, elapsedTime));
        }
    }

    HoverHandler {
        acceptedDevices: PointerDevice.Mouse | PointerDevice.TouchPad
        onPointChanged: {
            if (hovered)
                root.aim.hover(root.placeOf(point.position.x, point.position.y));
        }
    }

    TapHandler {
        acceptedDevices: PointerDevice.Mouse | PointerDevice.TouchPad
        acceptedButtons: Qt.RightButton
        onTapped: root.aim.swap()
    }
}
