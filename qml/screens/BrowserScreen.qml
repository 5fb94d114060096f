import QtQuick
import Conquer
import "../controls"

// The bottom of the stack in a browser, where Home would be. While it is on top, the page covers it
// with its own screen for joining.
AppScreen {
    id: root

    // The link was that of a whole server, and not of a room.
    Timer {
        id: visit

        interval: 0
        onTriggered: {
            const invite = root.game.serverInvite;
            root.navigator.home();
            root.game.leave();
            root.navigator.open(`Visit//${invite}`);
        }
    }

    Connections {
        target: root.game

        function onPhaseChanged(): void {
            if (root.game.phase === GameModel.Failed && root.game.remedy === GameModel.AddServer)
                visit.start();
        }
    }
}
