import QtQuick
import Conquer

// A stack of screens. A route names one: "Setup/dots/bot" opens screens/SetupScreen.qml with that
// game and variant. The new screen takes input at once, while it is still sliding in.
FocusScope {
    id: root

    required property GameModel game
    required property Archive archive
    property list<string> route
    property list<Item> screens

    function open(name: string): void {
        root.push(name, true);
    }

    function back(): void {
        root.backTo(root.route.length - 1);
    }

    function home(): void {
        root.backTo(1);
    }

    function restore(names: var): void {
        for (const name of Array.from(names))
            root.push(name, false);
    }

    function push(name: string, slides: bool): void {
        const [file, gameId, variant] = name.split("/");
        const component = Qt.createComponent(Qt.resolvedUrl(`../screens/${file}Screen.qml`));
        if (component.status !== Component.Ready) {
            console.warn(component.errorString());
            return;
        }
        root.route = Array.from(root.route).concat(name);
        const screen = component.createObject(root, {
            navigator: root,
            game: root.game,
            gameId: gameId ?? "",
            variant: variant ?? "",
            depth: root.screens.length,
            shift: slides ? 1 : 0
        });
        root.screens.push(screen);
        screen.enter();
    }

    function backTo(count: int): void {
        if (count < 1)
            return;
        const gone = Array.from(root.screens).slice(count);
        root.screens = Array.from(root.screens).slice(0, count);
        root.route = Array.from(root.route).slice(0, count);
        for (const screen of gone)
            screen.dismiss();
    }

    function moveFocus(forward: bool): void {
        Window.window?.activeFocusItem?.nextItemInFocusChain(forward)?.forceActiveFocus(Qt.TabFocusReason);
    }

    Keys.onDownPressed: moveFocus(true)
    Keys.onRightPressed: moveFocus(true)
    Keys.onUpPressed: moveFocus(false)
    Keys.onLeftPressed: moveFocus(false)
}
