import QtQuick
import "../../controls"

// Looks for rooms and asks the servers, but only while a screen that lists them is showing. Every
// such screen has one and they all agree, so the search goes on unbroken from one to the next.
Item {
    id: root

    required property AppScreen screen
    readonly property string route: Array.from(screen.navigator.route).pop() ?? ""
    readonly property bool wanted: /^(Nearby|Server)\//.test(route) && Window.visibility !== Window.Minimized && Application.state !== Qt.ApplicationSuspended
    // A server's own screen lists nothing that a radio could find.
    readonly property bool isOnServer: route.startsWith("Server/")

    function look(looking: bool, resting: bool): void {
        root.screen.game.nearby.looking = looking;
        root.screen.game.bluetooth.resting = resting;
    }

    visible: false
    onWantedChanged: look(wanted, isOnServer)
    onIsOnServerChanged: look(wanted, isOnServer)
    Component.onCompleted: look(wanted, isOnServer)
    Component.onDestruction: {
        if (screen?.isCurrent && screen.game?.nearby)
            look(false, false);
    }
}
