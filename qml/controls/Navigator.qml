import QtQuick
import Conquer
import ".."

// A stack of screens. A route names one: "Setup/GAME/bot" opens screens/SetupScreen.qml with that
// game and variant, and "Page/GAME/Solo/x" opens games/GAME/Solo.qml with that variant. The new
// screen takes input at once, while it is still sliding in.
FocusScope {
    id: root

    required property GameModel game
    required property Archive archive
    property list<string> route
    property list<Item> screens
    readonly property string world: Array.from(screens).map(screen => screen?.world).filter(Boolean).pop() ?? ""
    // The open Modals, of which the last has the input.
    property list<Item> modals
    readonly property Item modal: modals.length > 0 ? modals[modals.length - 1] : null

    // The first screen has been asked to go back.
    signal exhausted

    function open(name: string): void {
        // There is one room, so a match that is started from above its screen takes its place.
        if (name === "Room")
            root.backTo(root.roomDepth());
        root.push(name, true);
    }

    function back(): void {
        if (root.route.length === 1)
            root.exhausted();
        root.backTo(root.route.length - 1);
    }

    function replace(name: string): void {
        root.backTo(root.route.length - 1);
        root.push(name, true);
    }

    // How many screens stay when the room at this depth is left: up to the game's own page that it
    // was started from, or else only Home.
    function originOf(depth: int): int {
        return Math.max(1, Array.from(root.route).slice(0, depth).map(name => name.startsWith("Page/")).lastIndexOf(true) + 1);
    }

    // -1 if there is none.
    function roomDepth(): int {
        return Array.from(root.route).map(name => name.split("/")[0]).lastIndexOf("Room");
    }

    function leaveRoom(): void {
        root.backTo(root.originOf(root.roomDepth()));
        root.game.leave();
    }

    function home(): void {
        root.backTo(1);
    }

    function restore(names: var): void {
        for (const name of Array.from(names))
            root.push(name, false);
    }

    // Puts a screen on the route without making it. Nothing may then go back to it.
    function skip(name: string): void {
        root.route = Array.from(root.route).concat(name);
        root.screens = Array.from(root.screens).concat(null);
    }

    function push(name: string, slides: bool): void {
        const [kind, gameId, ...rest] = name.split("/");
        const file = Qt.resolvedUrl(kind === "Page" ? `../games/${gameId}/${rest.shift()}.qml` : `../screens/${kind}Screen.qml`);
        Loaded.keep(file);
        const component = Qt.createComponent(file);
        if (component.status !== Component.Ready) {
            console.warn(component.errorString());
            return;
        }
        root.route = Array.from(root.route).concat(name);
        const screen = component.createObject(root, {
            navigator: root,
            game: root.game,
            gameId: gameId ?? "",
            variant: rest.join("/"),
            depth: root.screens.length,
            shift: slides ? 1 : 0
        });
        root.screens.push(screen);
        screen.enter();
    }

    function backTo(count: int): void {
        if (count < 1 || count >= root.route.length)
            return;
        const gone = Array.from(root.screens).slice(count);
        root.screens = Array.from(root.screens).slice(0, count);
        root.route = Array.from(root.route).slice(0, count);
        for (const screen of gone)
            screen.dismiss();
    }

    function cover(item: Item): void {
        root.modals = Array.from(root.modals).filter(held => held !== item).concat(item);
    }

    function uncover(item: Item): void {
        if (Array.from(root.modals).includes(item))
            root.modals = Array.from(root.modals).filter(held => held !== item);
    }

    function moveFocus(forward: bool): void {
        Window.window?.activeFocusItem?.nextItemInFocusChain(forward)?.forceActiveFocus(Qt.TabFocusReason);
    }

    Keys.onDownPressed: moveFocus(true)
    Keys.onRightPressed: moveFocus(true)
    Keys.onUpPressed: moveFocus(false)
    Keys.onLeftPressed: moveFocus(false)
}
