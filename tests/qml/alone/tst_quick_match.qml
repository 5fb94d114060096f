import QtQuick
import Conquer
import ".."

// A quick match joins any room that is waiting, another suite's too. So room_models_test.cpp runs
// this one on a network of its own.
RoomCase {
    id: root

    name: "QuickMatch"

    function test_waitingGoesStraightToTheCountdown() {
        clickInGame("With a friend");
        click("Quick match");
        named("Finding a player…");
        let room = named("Finding a player…");
        while (room.itemChanged === undefined)
            room = room.parent;
        const views = [];
        room.itemChanged.connect(() => views.push([String(room.item).split("_")[0], App.game.phase]));
        friend.quickMatch("dots", "Kit", {});
        named("The board");
        compare(views, [["MatchFrame", GameModel.Countdown]]);
    }

    function test_cancellingClosesTheRoom() {
        third.nearby.looking = true;
        clickInGame("With a friend");
        click("Quick match");
        until(() => third.nearby.count === 1);
        click("Cancel");
        named("Nearby games");
        until(() => third.nearby.count === 0);
        third.nearby.looking = false;
    }

    function test_anOpenLobbyThatNeedsAPlayerIsJoined() {
        clickInGame("With a friend");
        click("Quick match");
        named("Finding a player…");
        named(`${friendHosts()}'s room`);
    }
}
