import QtQuick
import Conquer
import "../controls"
import "../games"

// The bottom of the stack in a browser, where Home would be. While it is on top, the page covers it
// with its own screen for joining. A link to a whole server leads from here to that server's screen.
AppScreen {
    id: root

    ServerProbe {
        id: probe

        servers: root.game.servers
        onAdded: serverId => {
            root.navigator.home();
            root.game.leave();
            root.navigator.open(`Server/${Catalog.find(App.preferences.recall("homeGame", "")).name}/${serverId}`);
        }
    }

    Connections {
        target: root.game

        function onPhaseChanged(): void {
            if (root.game.phase === GameModel.Failed && root.game.remedy === GameModel.AddServer)
                probe.add(root.game.serverInvite);
        }
    }
}
