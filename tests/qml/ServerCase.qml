import QtQuick
import Conquer
import Rig

// A RoomCase with a real conquer-server, which has a new key at each start.
RoomCase {
    id: root

    readonly property alias server: server

    function cleanup() {
        App.game.leave();
        friend.leave();
        third.leave();
        server.stop();
        device.forgetServers();
    }

    function portOf(invite) {
        return /:(\d+)/.exec(invite)[1];
    }

    // Gives its invite.
    function serve(flags = "", port = 0) {
        return server.start(`--name Club --listen 127.0.0.1 --port ${port} ${flags}`);
    }

    // Ends on the server's screen, if all goes well.
    function add(text) {
        clickInGame("With a friend");
        click("Add a server");
        named("The server's address or invite").text = text;
        click("Add");
    }

    function opens(player, invite, room, code = "") {
        compare(player.servers.choose(invite, room, code), "");
        player.openRoom("dots", "Kit", atOnce);
        until(() => player.phase === GameModel.Gathering);
    }

    function awaitStanding(standing) {
        until(() => named("Server Club").Accessible.description === standing, standing);
    }

    ServerProcess {
        id: server
    }
}
