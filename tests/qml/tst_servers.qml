import QtQuick
import Conquer
import Rig

ServerCase {
    id: root

    name: "Servers"

    function test_aServerIsAddedOnceAndShowsHowItIsDoingUntilItIsRemoved() {
        const invite = serve();
        add(`127.0.0.1:${portOf(invite)}`);
        named("Online");
        click("Copy the invite");
        compare(device.clipboard(), invite);
        verify(App.game.nearby.looking);
        click("Back");
        verify(App.game.nearby.looking);
        click("Enter address");
        named("The host's address or invite").text = invite;
        click("Join");
        named("Find an opponent");
        compare(App.game.servers.count, 1);

        server.stop();
        launch();
        clickInGame("With a friend");
        awaitStanding("Can't be reached");
        click("Server Club");
        named(/refused the connection/);
        click("Remove this server");
        click("Remove");
        named("Nearby games");
        verify(!shows("Server Club"));
        compare(device.storedServers(), "");
    }

    function test_whatIsNoServerIsNotAdded() {
        friendHosts();
        add("");
        named("Type the server's address, or paste its invite.");
        for (const [text, complaint] of [["a b", /is not an address/], ["127.0.0.1:1", /refused the connection/], [`127.0.0.1:${portOf(friend.invite)}`, "That is a player's room, and not a server."]]) {
            named("The server's address or invite").text = text;
            click("Add");
            named(complaint);
        }
        compare(App.game.servers.count, 0);
    }

    function test_aServersAddressTypedAsARoomsOffersToAddIt() {
        joinByInvite(`127.0.0.1:${portOf(serve())}`);
        named("That is a server");
        click("Add to my servers");
        named("Online");
        click("Back");
        awaitStanding("Online");
    }

    function test_roomsOfOneServerAreListedApartAndJoinedWithTheirCode() {
        const invite = serve();
        opens(friend, invite, "<b>Den</b>", "owl");
        opens(third, invite, "Attic");
        add(invite);
        named("Join Attic");
        click("Back");
        awaitStanding("Online · 2 rooms");
        compare(named("Join Attic").Accessible.description, "Dots · 1 of 4 · Club");
        press("Join <b>Den</b>");
        named("The code for <b>Den</b>").text = "owl";
        click("Join");
        named("Waiting for Kit to start…");
        compare(labelOf("<b>Den</b>").textFormat, Text.PlainText);
        compare(App.game.invite, friend.invite);
        friend.lobby.start();
        awaitPlay();
    }

    function test_aMatchOnAServerIsWatched() {
        const invite = serve();
        opens(friend, invite, "Den");
        friend.lobby.addBot("easy");
        friend.lobby.start();
        add(invite);
        press("Watch Den");
        named("You are watching");
    }

    function test_aRoomIsOpenedWithACodeAndOutlastsItsLeader() {
        add(serve());
        click("Open a room");
        named("The room's name").text = "Den";
        named("Room code").text = "owl";
        click("Open the room");
        named("The invite as a QR code");
        compare(App.game.lobby.code, "owl");
        friend.join(App.game.invite, "Kit", "owl");
        named("Remove Kit");
        click("Back");
        named("Join Den");
        until(() => friend.lobby.leads);
    }

    function test_aNameThatIsTakenIsAskedForAgainAndTheCodeStays() {
        const invite = serve();
        opens(friend, invite, "Den");
        add(invite);
        click("Open a room");
        named("The room's name").text = "Den";
        named("Room code").text = "owl";
        click("Open the room");
        named("The server already has a room called “Den”.");
        verify(named("The room's name").activeFocus);
        named("The room's name").text = "Attic";
        click("Open the room");
        named("The invite as a QR code");
        compare([App.game.lobby.name, App.game.lobby.code], ["Attic", "owl"]);
    }

    function test_anInviteWithAWrongKeyOffersNoSecondTry() {
        const old = /key=[^&]+/.exec(serve())[0];
        opens(friend, serve(), "Den");
        joinByInvite(friend.invite.replace(/key=[^&]+/, old));
        named("Not in the room");
        named(/key|invited/);
        verify(!shows("Try again"));
        compare([App.game.servers.count, friend.lobby.guests], [0, 0]);
    }

    function test_aServerTooManyForTheListIsPlayedOnAndRemembered() {
        const old = /key=[^&]+/.exec(serve())[0];
        for (let port = 1; port <= 8; ++port)
            device.storeServer(`conquer://127.0.0.1:${port}/?${old}`);
        opens(friend, serve(), "Den");
        joinByInvite(friend.invite);
        named("Waiting for Kit to start…");
        verify(device.storedServers().includes(/key=[^&]+/.exec(friend.invite)[0]));
        compare(App.game.servers.count, 8);
    }

    function test_aRoomsInviteAddsItsServer() {
        opens(friend, serve(), "Den");
        joinByInvite(friend.invite);
        named("Waiting for Kit to start…");
        click("Leave");
        keyClick(Qt.Key_Escape);
        awaitStanding("Online · 1 room");
    }

    function test_theQueueShowsTheWaitAndWhoeverCancelsIsNotPaired() {
        const invite = serve();
        add(invite);
        click("Find an opponent");
        named("You are in the queue for Dots on Club. The match starts by itself.");
        click("Cancel");
        named("Online");
        friend.servers.choose(invite);
        friend.queue("dots", "Kit", atOnce);
        until(() => friend.phase === GameModel.Gathering);
        compare(friend.vacancies, 1);
        click("Find an opponent");
        awaitPlay();
        until(() => friend.playerCount === 2);
        compare(App.game.invite, "");
        friend.leave();
        named("Your opponent has left the room.");
        verify(App.game.lobby.leads);
        compare(collect(app, item => item.Accessible.name === "Back to lobby"), []);
        click("Find an opponent");
        named("Finding a player…");
    }

    function test_aServersScreenRestsTheRadio() {
        const radio = createTemporaryObject(radios, root);
        App.game.bluetooth.on = true;
        add(serve());
        named("Online");
        until(() => !radio.isScanning());
        click("Back");
        until(() => radio.isScanning());
        App.game.bluetooth.on = false;
    }

    function test_aFullServerSaysSo() {
        const invite = serve("--max-connections 2");
        opens(friend, invite, "Den");
        opens(third, invite, "Attic");
        add(invite);
        named(/^Server full: it has as many players/);
        click("Find an opponent");
        named("Try again");
        named(/^Server full: .* Try again in a while/);
        third.leave();
        until(() => {
            if (App.game.phase === GameModel.Failed)
                App.game.retry();
            return App.game.phase === GameModel.Gathering;
        });
    }

    function test_aChangedKeyIsReportedAndTakenOnlyWhenTrusted() {
        const old = serve();
        add(old);
        named("Online");
        const invite = serve("", portOf(old));
        const key = /key=([^&]+)/.exec(invite)[1];
        named("Its key has changed");
        verify(!shows("Find an opponent"));
        click("See the new key");
        named(key);
        verify(named("Keep the old key").activeFocus);
        click("Keep the old key");
        awaitStanding("Its key has changed");

        opens(friend, invite, "Den");
        click("Enter address");
        named("The host's address or invite").text = friend.invite;
        click("Join");
        named(/^The key of .* has changed/);
        compare(friend.lobby.guests, 0);
        click("See the new key");
        named(key);
        verify(!device.storedServers().includes(key));
        click("Trust the new key");
        press("Join Den");
        named("Waiting for Kit to start…");
    }

    function test_aKilledAppsSeatIsOfferedOnlyInItsOwnRoom() {
        const invite = serve();
        opens(friend, invite, "Den");
        opens(third, invite, "Attic");
        const earlier = terminal(["join", friend.invite, "--name", "Robin"]);
        until(() => friend.lobby.guests === 1 && device.tickets() === 1);
        friend.lobby.start();
        until(() => friend.phase === GameModel.Playing);
        earlier.kill();
        launch();
        named("Your seat on the server may be held");
        add(invite);
        named("Join Attic");
        press("Rejoin Den");
        awaitPlay();
        compare(App.game.me.seat, 1);
    }

    Component {
        id: radios

        Radios {}
    }
}
