import QtQuick
import Conquer
import "../.."

// Takes keys, the pointer and touch for the people at this device. Lay it over the board. Two who
// share a device have W, A, S, D and Space, and the arrows and Enter, or half of the screen each.
Item {
    id: root

    enum Device {
        Keyboard,
        Pointer,
        Touch
    }

    required property ArenaView view
    readonly property ArenaModel arena: view.arena
    readonly property bool shared: arena.game.sharedDevice
    readonly property bool plays: !arena.game.replay && (shared || (arena.mine?.present ?? false))
    readonly property bool listens: Window.active && activeFocus && enabled
    // A small window is no sign of a touch screen, except in the gallery, where it stands for a phone.
    readonly property bool isHandheld: Qt.platform.os === "android" || Qt.platform.os === "ios" || (arena.game instanceof Rehearsal || App.device.inBrowser) && Math.min(Theme.canvas.width, Theme.canvas.height) < Theme.columnWidth
    // The last that was used, and until then the likeliest.
    property int device: isHandheld ? Hands.Touch : Hands.Keyboard
    property bool spaceIsDown: false
    property bool enterIsDown: false
    readonly property bool wantsBoost: spaceIsDown || near.boosting || mouse.boosts

    signal boostRefused

    function takeKey(event: KeyEvent, isDown: bool): bool {
        const letters = App.wasdDirection(event.key, event.nativeScanCode);
        const arrows = Arrows.directionOf(event.key);
        const isLetter = letters.x !== 0 || letters.y !== 0;
        const isEnter = root.shared && (event.key === Qt.Key_Return || event.key === Qt.Key_Enter);
        const steers = isLetter || arrows.x !== 0 || arrows.y !== 0;
        if (!steers && !isEnter && event.key !== Qt.Key_Space)
            return false;
        // A held key repeats as a release and a press.
        if (event.isAutoRepeat && !isDown)
            return true;
        const hand = root.shared && !isLetter ? second : first;
        const key = event.nativeScanCode || event.key;
        if (steers && isDown) {
            hand.pressKey(key, isLetter ? letters : arrows);
            root.device = Hands.Keyboard;
        } else if (steers) {
            hand.releaseKey(key);
        } else if (isEnter) {
            root.enterIsDown = isDown;
        } else {
            root.spaceIsDown = isDown;
        }
        return true;
    }

    activeFocusOnTab: true
    onWantsBoostChanged: {
        if (wantsBoost && arena.mine?.money === 0 && arena.game.phase === GameModel.Playing)
            boostRefused();
    }
    onListensChanged: {
        if (listens)
            return;
        first.releaseKeys();
        second.releaseKeys();
        spaceIsDown = enterIsDown = mouse.boosts = false;
        near.letGo();
        far.letGo();
        if (device === Hands.Pointer)
            device = Hands.Keyboard;
    }

    Keys.onPressed: event => event.accepted = takeKey(event, true)
    Keys.onReleased: event => event.accepted = takeKey(event, false)

    ArenaHand {
        id: first

        view: root.view
        seat: root.plays ? root.arena.mine?.player?.seat ?? -1 : -1
        stick: near.stick
        pointing: root.device === Hands.Pointer && (mouse.containsMouse || mouse.pressed)
        pointer: Qt.point(mouse.mouseX + root.x - root.view.x, mouse.mouseY + root.y - root.view.y)
        boosting: root.wantsBoost
    }

    ArenaHand {
        id: second

        view: root.view
        seat: root.plays && root.shared ? 1 : -1
        stick: far.stick
        boosting: root.enterIsDown || far.boosting
    }

    MouseArea {
        id: mouse

        property bool boosts: false

        anchors.fill: parent
        enabled: root.plays
        hoverEnabled: true
        acceptedButtons: Qt.LeftButton | Qt.RightButton
        cursorShape: root.device === Hands.Pointer ? Qt.CrossCursor : Qt.ArrowCursor
        // The click that takes hold spends no money.
        onPressed: {
            boosts = root.device === Hands.Pointer;
            root.device = Hands.Pointer;
        }
        onReleased: event => boosts = boosts && event.buttons !== Qt.NoButton
        onCanceled: boosts = false
    }

    Thumbs {
        id: near

        width: root.shared ? root.width / 2 : root.width
        height: root.height
        visible: root.plays
        seat: root.arena.mine
        shown: root.device === Hands.Touch
        onTouched: root.device = Hands.Touch
    }

    Thumbs {
        id: far

        x: near.width
        width: near.width
        height: root.height
        visible: root.plays && root.shared
        seat: root.arena.seat(1)
        shown: near.shown
        onTouched: root.device = Hands.Touch
    }
}
