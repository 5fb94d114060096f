import QtQuick
import Conquer

// A party, from Home to History.
RoomCase {
    id: root

    // Its rounds have time for one match each, and its breaks last until the leader ends them.
    function openParty(settings) {
        App.preferences.remember("setup/party-host", {
            settings: Object.assign({
                games: "tictactoe",
                rounds: "2",
                seconds: "7",
                tryout: "off",
                break: "100"
            }, settings)
        });
        click("Party");
        named("Your room");
        return App.game.invite;
    }

    // For a button that ignores a finger just as it appears.
    function insist(name, condition) {
        const button = named(name);
        until(() => {
            if (!condition())
                button.clicked();
            return condition();
        });
    }

    function beginRound() {
        until(() => App.game.party.stage === PartyModel.Break);
        App.game.lobby.start();
        until(() => App.game.phase === GameModel.Playing && App.game.party.stage === PartyModel.Round);
    }

    name: "Party"

    function test_oneTapOpensTheUsualPartyAndOneMoreStartsIt() {
        App.preferences.remember("setup/party-host", {});
        click("Party");
        until(() => App.game.invite !== "");
        compare(named("Change the game").Accessible.description, "6 rounds · 15 min");
        friend.join(App.game.invite, "Kit");
        named("Remove Kit");
        click("Start the party");
        named("Round 1 of 6");
        named("You play Kit");
        insist("Start now", () => App.game.party.stage === PartyModel.TryOut);
        named("Try-out: this doesn't count");
        named("The board");
    }

    function test_homeShowsAnOpenRoomWithoutMovingAnythingAndOneTapJoinsIt() {
        const before = placed("Party").mapToItem(app, 0, 0).y;
        const kit = unique("Kit");
        friend.openLobby("party", kit, {}, 0);
        // Other suites have rooms open too, and Home shows only one.
        const card = placed(/^Join (?!a room)/);
        compare(placed("Party").mapToItem(app, 0, 0).y, before);
        const own = () => Array.from(card.parent.children).find(item => item.name === kit);
        until(() => own()?.open);
        compare(own().Accessible.description, "Party · 1 here");
        own().clicked();
        until(() => friend.lobby.guests === 1 && App.game.party.stage === PartyModel.Lobby);
    }

    function test_aPartyEndsOnAPodiumAndHistoryKeepsItWithItsReplays() {
        friend.join(openParty(), "Kit");
        named("Remove Kit");
        click("Start the party");
        for (const loser of [App.game, friend]) {
            beginRound();
            until(() => friend.phase === GameModel.Playing && friend.party.round === App.game.party.round);
            loser.resign();
            if (loser === App.game) {
                named("1. Kit, 10 points");
                named("Double points");
                named("Your head start: the first move");
            }
        }
        named("You conquer the night!");
        named(/^2\. Kit, 14 points, \w/);
        friend.leave();
        until(() => App.game.lobby.guests === 0);
        insist("Leave", () => App.game.phase === GameModel.Idle);
        click("History");
        click(/^vs Kit, Party, Won, 22–14/);
        named(/^1\. Robin, 22 points, \w/);
        press(/^vs Kit, Tic-tac-toe · Party, round 1, Lost/);
        until(() => App.route[App.route.length - 1].startsWith("Replay/tictactoe/"));
    }

    function test_aPhonesPodiumListsItsOwnPlayerFirst() {
        openParty();
        App.game.lobby.addBot("easy", 11);
        until(() => App.game.lobby.seated === 12);
        click("Start the party");
        beginRound();
        App.game.resign();
        until(() => App.game.party.stage === PartyModel.Break);
        App.game.party.finish();
        named("Again!");
        verify(App.game.party.standings.me.place > 6);
        compare(named(/^\d+\. Robin, /).y, 0);
    }

    function test_theLeaderPausesAndSkipsFromTheMenu() {
        friend.join(openParty({
            seconds: "600"
        }), "Kit");
        named("Remove Kit");
        click("Start the party");
        beginRound();
        click("Menu");
        click("Pause the party");
        until(() => friend.party.paused);
        click("Go on");
        until(() => !friend.party.paused);
        click("Menu");
        click("Pause the party");
        until(() => App.game.party.paused);
        click("Menu");
        click("Stay paused");
        until(() => !shows("Skip this round"));
        verify(App.game.party.paused);
        click("Menu");
        click("Resume");
        until(() => !App.game.party.paused);
        click("Menu");
        click("Skip this round");
        click("Skip");
        named("Round 2 of 2");
        named("1. Kit, 0 points");
    }

    function test_theEmptySeatAddsBotsAndTheMenuHoldsTheRest() {
        app.anchors.fill = undefined;
        app.width = 1280;
        app.height = 720;
        openParty();
        // Escape closes the settings, and not the room.
        click("Change the game");
        keyClick(Qt.Key_Escape);
        click("Add a bot");
        click("Add a bot: Baron");
        click("Add a bot: Sprout");
        until(() => App.game.lobby.seated === 3);
        click("Done");
        click("More");
        click("Add a code for the Wi-Fi");
        click("Cancel");
        click("Be the big screen");
        until(() => App.game.lobby.spectator);
        click("Take a seat");
        until(() => !App.game.lobby.spectator);
    }

    function test_aPlayerPicksTheirTeam() {
        friend.join(openParty({
            teams: "2"
        }), "Kit");
        named("Your team: Suns");
        until(() => friend.party.standings.me?.team === 2);
        click("Moons");
        named("You · Host · Moons");
    }

    function test_aTablesResultWaitsForItsLastStrikes() {
        friend.join(openParty({
            games: "pyramid",
            seconds: "600"
        }), "Kit");
        named("Remove Kit");
        click("Start the party");
        beginRound();
        const view = () => collect(app, item => item.tellsScores !== undefined)[0];
        until(() => view() !== undefined && friend.phase === GameModel.Playing);
        view().busy = true;
        friend.resign();
        until(() => App.game.phase === GameModel.Over);
        verify(!shows("You win!"));
        view().busy = false;
        verify(shows("You win!"));
    }

    function test_theBigScreensResultWaitsForTheLastStrikes() {
        app.anchors.fill = undefined;
        app.width = 1280;
        app.height = 720;
        friend.join(openParty({
            games: "pyramid",
            seconds: "600"
        }), "Kit");
        named("Remove Kit");
        App.game.lobby.addBot("easy", 1);
        App.game.lobby.stand();
        until(() => friend.lobby.leads && friend.lobby.seated === 2);
        friend.lobby.start();
        friend.lobby.start();
        const card = () => collect(app, item => item.featured === true && item.table !== undefined)[0];
        const view = () => Array.from(card()?.children ?? []).find(child => child.item?.hasPlates !== undefined)?.item;
        until(() => view() !== undefined && friend.phase === GameModel.Playing);
        view().busy = true;
        friend.resign();
        until(() => view().game.phase === GameModel.Over);
        const results = () => collect(card(), item => item.wanted !== undefined && item.parent === card());
        compare(results().length, 0);
        view().busy = false;
        compare(results().length, 1);
    }

    function test_theBigScreenLetsGoOfEveryGame_data() {
        return ["dots", "bubbles", "arena", "pyramid"].map(tag => ({
                    tag
                }));
    }

    function test_theBigScreenLetsGoOfEveryGame(data) {
        app.anchors.fill = undefined;
        app.width = 1280;
        app.height = 720;
        openParty({
            games: data.tag,
            seconds: "600"
        });
        App.game.lobby.stand();
        App.game.lobby.addBot("easy", 4);
        until(() => App.game.lobby.spectator && App.game.lobby.seated === 4);
        App.game.lobby.start();
        App.game.lobby.start();
        const tables = () => collect(app, item => item.featured !== undefined && item.table !== undefined);
        until(() => tables()[0]?.untilBell > 0);
        waitForRendering(app);
        App.game.party.finish();
        until(() => !App.game.party.underWay && tables().length === 0);
    }

    function test_theBigScreenShowsEveryTableWhileAPhoneLeads() {
        app.anchors.fill = undefined;
        app.width = 1280;
        app.height = 720;
        const invite = openParty({
            seconds: "600"
        });
        friend.join(invite, "Kit");
        named("Remove Kit");
        third.join(invite, "Noor");
        named("Remove Noor");
        App.game.lobby.addBot("easy", 2);
        App.game.lobby.stand();
        until(() => friend.lobby.leads && friend.lobby.seated === 4);
        named("You · Big screen");
        named(/^Host$/);
        friend.lobby.start();
        friend.lobby.start();
        const tables = () => collect(app, item => item.featured !== undefined && item.table !== undefined);
        until(() => tables().length === 2);
        compare(tables().filter(table => table.featured).length, 1);
        for (const name of ["Kit: 0", "Noor: 0", "Standings"])
            named(name);
        compare(named("The invite as a QR code").text, App.game.links[0]?.link ?? invite);
        // Its tables go without a complaint.
        friend.party.finish();
        until(() => !App.game.party.underWay && tables().length === 0);
    }

    function test_theBigScreenSaysWhoHasWonTheFeaturedMatch() {
        app.anchors.fill = undefined;
        app.width = 1280;
        app.height = 720;
        const invite = openParty({
            seconds: "600"
        });
        friend.join(invite, "Kit");
        named("Remove Kit");
        third.join(invite, "Noor");
        named("Remove Noor");
        App.game.lobby.stand();
        until(() => friend.lobby.leads && friend.lobby.seated === 2);
        friend.lobby.start();
        friend.lobby.start();
        until(() => friend.phase === GameModel.Playing);
        named("Kit: 0");
        friend.resign();
        named("Noor wins");
        // The table plays again.
        until(() => !shows("Noor wins") && friend.phase !== GameModel.Over);
        compare(announcements.filter(sentence => /wins|Game over/.test(sentence)).map(sentence => sentence.replace(/[\u2066-\u2069]/g, "")), ["Noor wins"]);
    }
}
