import QtQuick
import Conquer

// The shared screens with up to 32 players.
RoomCase {
    id: root

    name: "Crowd"

    function test_theNumberOfBotsIsChosenAndRemembered() {
        App.preferences.remember("setup/arena-bot", {});
        click("Arena");
        clickInGame("Options against bots");
        named("Bots: 5");
        click("Fewer");
        named("Bots: 4").forceActiveFocus();
        for (let step = 0; step < 40; ++step)
            keyClick(Qt.Key_Right);
        click("More");
        keyClick(Qt.Key_Escape);
        clickInGame("Options against bots");
        named("Bots: 31");
        click("Start");
        until(() => App.game.playerCount === 32);
    }

    function test_aLobbyIsFilledWithBotsAndEmptiedAgain() {
        click("Arena");
        clickInGame("With a friend");
        verify(!shows("Share this screen"));
        click("Host a game");
        press("Five bots");
        press("Add a bot: Sprout");
        until(() => App.game.lobby.seated === 6, "five have come");
        press("Fill up");
        press("Add a bot: Baron");
        named("Show all 32");
        verify(!shows("Remove Pico"));
        press("Show all 32");
        named("Remove Pico");
        press("Remove bots");
        until(() => App.game.lobby.seated === 1, "all have gone");
    }

    function test_myPlaceShowsInTheResultAndTheRanking() {
        App.game.play("arena", ["Robin"], Array(31).fill("hard"), {
            countdown: 0,
            target: 5
        });
        app.destroy();
        App.route = ["Home", "Room"];
        app = createTemporaryObject(main, root);
        const place = /\d+/.exec(named(/^Place \d+ of 32$/).text)[0];
        named(`${place}. You`);
        compare(named("The scores through the match").players.length, 4);
        click("Ranking");
        named(RegExp(`^${place}\\. You, \\d+$`));
        keyClick(Qt.Key_Escape);
        click("Home");
        click("History");
        named(RegExp(`^32 players, Arena, \\w+, Place ${place}, `));
    }

    function test_aRunningRaceIsJoinedFromTheListAndWhoeverLeavesIsNamed() {
        const kit = unique("Kit");
        friend.host("arena", kit, 1, ["easy"], {
            countdown: 0,
            target: 99
        }, 0);
        until(() => friend.invite !== "");
        third.join(friend.invite, "Noor");
        until(() => friend.phase === GameModel.Playing);
        clickInGame("With a friend");
        compare(named(`Join ${kit}`).Accessible.description, "Arena · playing");
        press(`Join ${kit}`);
        until(() => App.game.me?.playing === true && friend.playerCount === 4);
        named("Menu");
        third.leave();
        named(/^Noor .*left/);
    }
}
