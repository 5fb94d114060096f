import QtQuick
import "../../controls"

// Looks for rooms and asks the servers, but only while a screen that lists them is showing. Every
// such screen has one and they all agree, so the search goes on unbroken from one to the next.
Item {
    id: root

    required property AppScreen screen
    readonly property string route: Array.from(screen.navigator.route).pop() ?? ""
    readonly property bool isInSight: Window.visibility !== Window.Minimized && Application.state !== Qt.ApplicationSuspended

    // A server's own screen lists nothing that a radio could find. Home keeps to the local network,
    // since a player has not asked for anything there.
    function look(shown: string): void {
        root.screen.game.bluetooth.resting = shown === "Home" || shown.startsWith("Server/");
        root.screen.game.servers.resting = shown === "Home";
        root.screen.game.nearby.looking = root.isInSight && /^(Home$|Nearby\/|Server\/)/.test(shown);
    }

    visible: false
    onIsInSightChanged: look(route)
    onRouteChanged: look(route)
    Component.onCompleted: look(route)
    Component.onDestruction: {
        if (screen?.isCurrent && screen.game?.nearby)
            look("");
    }
}
