import QtQuick
import Conquer

RoomCase {
    id: root

    name: "Nearby"

    function test_aLongMessageWithAnInviteIsPastedAndJoined() {
        friendHosts();
        App.copy(`${"So much to say. ".repeat(30)}\n> ${friend.invite.slice(0, 50)}\n> ${friend.invite.slice(50)}.\nSee you`);
        clickInGame("With a friend");
        click("Enter address");
        named("The host's address or invite").paste();
        click("Join");
        until(() => App.game.phase === GameModel.Gathering && friend.lobby.guests === 1);
        App.preferences.remember("lastAddress", "");
    }

    function test_gamesAreLookedForOnlyWhileTheListShows() {
        named("Party");
        verify(!App.game.nearby.looking);
        clickInGame("With a friend");
        verify(App.game.nearby.looking);
        click("Share this screen");
        verify(!App.game.nearby.looking);
        keyClick(Qt.Key_Escape);
        verify(App.game.nearby.looking);
        keyClick(Qt.Key_Escape);
        verify(!App.game.nearby.looking);
    }

    function test_aRoomIsFoundAndJoinedWithoutTypingAndItsNameStaysPlain() {
        clickInGame("With a friend");
        const kit = friendHosts("<b>x</b>");
        const row = named(`Join ${kit}`);
        compare(row.Accessible.description, "Dots · 1 of 4");
        compare(collect(row, item => item.text === kit)[0].textFormat, Text.PlainText);
        press(`Join ${kit}`);
        compare(labelOf(`${kit}'s room`).textFormat, Text.PlainText);
        compare(named(kit).textFormat, Text.PlainText);
        verify(!App.game.nearby.looking);
        friend.lobby.start();
        awaitPlay();
        compare(App.game.me.name, "Robin");
    }

    function test_aRoomThatClosesSaysSo() {
        const kit = friendHosts();
        clickInGame("With a friend");
        const row = named(`Join ${kit}`);
        // The row goes after a real two seconds, so it is read as it changes.
        const descriptions = [];
        row.Accessible.descriptionChanged.connect(() => descriptions.push(row.Accessible.description));
        friend.leave();
        until(() => descriptions.includes("Dots · closed"));
    }

    function test_aLockedRoomAsksFirstAndAgainAfterAWrongCode() {
        const kit = friendHosts();
        friend.lobby.setLocked(true);
        until(() => /^\d{4}$/.test(friend.lobby.code));
        clickInGame("With a friend");
        until(() => named(`Join ${kit}`).locked);
        press(`Join ${kit}`);
        const field = named(`The code for ${kit}`);
        verify(field.activeFocus);
        const type = code => {
            Array.from(code).forEach(letter => keyClick(letter));
            keyClick(Qt.Key_Return);
        };
        type("wrong");
        named("That is not the room's code.");
        compare(named(`The code for ${kit}`), field);
        type(friend.lobby.code);
        named(`${kit}'s room`);
    }

    function test_aMatchUnderWayIsWatchedWithoutInputAndThenJoined() {
        const kit = friendHosts();
        third.join(friend.invite, "Noor");
        until(() => friend.lobby.guests === 1);
        friend.lobby.start();
        clickInGame("With a friend");
        press(`Watch ${kit}`);
        const board = awaitPlay();
        named("You are watching");
        drag(board, findChain(board), false);
        verify(Array.from(board.dots.seats).every(seat => seat.chain.length === 0));
        mouseRelease(root);
        until(() => third.phase === GameModel.Playing);
        third.resign();
        named(`${kit} wins`);
        click("Take a seat");
        until(() => App.game.ready);
        until(() => third.phase === GameModel.Over);
        friend.playAgain();
        third.playAgain();
        until(() => App.game.me?.name === "Robin" && App.game.playerCount === 3);
    }

    function test_aLatecomerWatchesUntilTheNextMatch() {
        friendHosts();
        friend.lobby.addBot("easy");
        friend.lobby.start();
        until(() => friend.phase === GameModel.Playing);
        joinByInvite(friend.invite);
        named("Watching. You play in the next match.");
        friend.resign();
        click("Play");
        friend.playAgain();
        until(() => App.game.me?.name === "Robin");
    }

    function test_aFullRoomOffersToWatch() {
        friend.host("dots", unique("Kit"), 0, ["easy"], atOnce, 0);
        until(() => friend.phase === GameModel.Playing && friend.invite !== "");
        joinByInvite(friend.invite);
        named("That game is full.");
        click("Watch");
        named("You are watching");
        click("Menu");
        named("Resume");
        verify(!shows("Play in the next match"));
    }
}
