import QtQuick
import Conquer
import ".."

// Every suite on the network would list this server, so it runs on a network of its own.
ServerCase {
    id: root

    name: "AnnouncedServer"

    function test_itIsOfferedAndStaysOnceItIsAdded() {
        server.start("--name Club --port 0 --announce");
        clickInGame("With a friend");
        awaitStanding("Found on this network");
        click("Server Club");
        verify(!shows("Remove this server"));
        click("Add to my servers");
        named("Online");
        server.stop();
        click("Back");
        awaitStanding("Can't be reached");
        compare(App.game.servers.count, 1);
    }
}
