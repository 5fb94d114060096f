import QtQuick
import Conquer

RoomCase {
    id: root

    name: "Lobby"

    function test_anArrivalChimesAndOpeningTheRoomDoesNot() {
        const invite = host();
        verify(!sounds.includes("joined"));
        friend.join(invite, "Kit");
        named("Remove Kit");
        verify(sounds.includes("joined"));
    }

    function test_theGroupSwitchesGameWithoutReconnecting() {
        friend.join(host(), "Kit");
        named("Remove Kit");
        click("Start");
        awaitPlay();
        until(() => friend.phase === GameModel.Playing);
        friend.resign();
        click("Home");
        named("Close the room?");
        click("Stay");
        click("Back to lobby");
        press("Tic-tac-toe");
        until(() => friend.gameId === "tictactoe" && !shows("Points to win: 600"));
        click("Start");
        // It is the group's second match, so O begins.
        named("Kit to play");
        until(() => friend.phase === GameModel.Playing);
        App.game.resign();
        click("Back to lobby");
        press("Dots");
        named("Points to win: 600");
    }

    function test_resigningAsksFirstAndTheQuestionEndsWithTheMatch() {
        friend.join(host(), "Kit");
        named("Remove Kit");
        click("Start");
        awaitPlay();
        click("Menu");
        click("Resign");
        verify(named("Cancel").activeFocus);
        keyClick(Qt.Key_Escape);
        verify(named("Resume").activeFocus);
        click("Resign");
        named("Resign?");
        until(() => friend.phase === GameModel.Playing);
        friend.resign();
        named("You win!");
        verify(!shows("Resign?"));
        verify(named("Play again").activeFocus);
    }

    function test_aGameWithTooFewSeatsIsPlayedInTurnAndTheWinnerStays() {
        App.preferences.remember("setup/pyramid-host", {
            settings: {
                health: "20",
                gone: "1"
            }
        });
        const invite = host();
        friend.join(invite, "Kit");
        named("Remove Kit");
        third.join(invite, "Noor");
        named("Remove Noor");
        click("Change the game");
        press("Pyramid");
        until(() => App.game.lobby.settings.health === "20");
        App.preferences.remember("setup/pyramid-host", {});
        click("Done");
        named("Sits out");
        click("Start");
        until(() => App.game.phase === GameModel.Playing);
        App.game.resign();
        named("The winner stays, and you sit out the next match.");
        named("Wins so far: Kit\u00a0×1");
        until(() => friend.phase === GameModel.Over);
        friend.playAgain();
        named(/^Watching\. /);
        compare(Array.from(App.game.players).map(player => player.name), ["Kit", "Noor"]);
    }

    function test_aRemovalCanBeUndoneAndStartingSettlesIt() {
        const invite = host();
        friend.join(invite, "Kit");
        third.join(invite, "Noor");
        press("Remove Kit");
        press("Keep Kit");
        press("Remove Noor");
        compare(third.problem, "");
        click("Start");
        awaitPlay();
        until(() => third.problem === "The host has removed you from the room.");
        compare(Array.from(App.game.players).map(player => player.name), ["Robin", "Kit"]);
    }

    function test_aGuestStepsAsideInALockedRoomAndSitsDownAgain() {
        friendHosts();
        joinByInvite(friend.invite);
        third.join(friend.invite, "Noor");
        until(() => friend.lobby.seated === 3);
        friend.lobby.setLocked(true);
        named(/^Room code: \d{4}$/);
        click("Just watch");
        named("You · Watching");
        until(() => friend.lobby.seated === 2 && friend.lobby.guests === 2);
        named("Robin");
        click("Take a seat");
        until(() => friend.lobby.seated === 3);
    }

    function test_theHostStepsAsideWithoutAChimeAndADoubleClickChangesSeatsOnce() {
        const invite = host();
        friend.join(invite, "Kit");
        third.join(invite, "Noor");
        until(() => App.game.lobby.seated === 3);
        const start = named("Start");
        sounds = [];
        // In the same turn of the event loop as each change, however slow the machine.
        const offered = [];
        const lobby = collect(app, item => item.watches !== undefined && item.mainButton)[0];
        lobby.watchesChanged.connect(() => offered.push(start.enabled));
        click("Just watch");
        click("Take a seat");
        until(() => offered.length === 2 && start.enabled);
        compare(offered, [false, false]);
        verify(!sounds.includes("joined"));
    }

    function test_noButtonMovesAsPeopleComeAndSittingDownHandsTheKeysBackToStart() {
        const invite = host();
        const start = named("Start");
        const places = () => ["Start", "Just watch", "Add a bot: Baron", "Change the game"].map(name => placed(name)).map(item => String(item.mapToItem(app, 0, 0, item.width, item.height)));
        const before = places();
        friend.join(invite, "Kit");
        third.join(invite, "Noor");
        click("Add a bot: Baron");
        until(() => App.game.lobby.seated === 4);
        compare(places(), before);
        keyClick(Qt.Key_Tab);
        // Keys do nothing in a lobby that has only just appeared.
        until(() => App.usesKeys && collect(app, item => item.mainButton)[0].isMeant());
        for (const [name, seated] of [["Just watch", 3], ["Take a seat", 4]]) {
            named(name).forceActiveFocus();
            keyClick(Qt.Key_Return);
            until(() => App.game.lobby.seated === seated && start.activeFocus);
        }
    }

    function test_aGuestReadsTheRulesAndIsFetchedForTheMatch() {
        friendHosts();
        joinByInvite(friend.invite);
        press("How to play");
        click("Back to the room");
        press("How to play");
        named("How to play Dots");
        friend.lobby.start();
        awaitPlay();
    }

    function test_aTapMeantForTheResultDoesNotLeaveTheLobby() {
        const kit = friendHosts();
        joinByInvite(friend.invite);
        until(() => friend.lobby.guests === 1);
        friend.lobby.start();
        awaitPlay();
        App.game.resign();
        say("GG");
        named(`Stay, and ${kit} can choose another game.`);
        // In the same turn of the event loop as the lobby's coming, however slow the machine.
        let tapped = false;
        const tapAtOnce = () => {
            const [leave] = collect(app, item => item.Accessible.name === "Leave");
            if (leave && !tapped) {
                tapped = true;
                leave.clicked();
            }
        };
        App.game.phaseChanged.connect(tapAtOnce);
        friend.lobby.gather();
        until(() => tapped);
        App.game.phaseChanged.disconnect(tapAtOnce);
        compare(App.game.phase, GameModel.Gathering);
        const leave = named("Leave");
        until(() => {
            if (App.game.phase !== GameModel.Idle)
                leave.clicked();
            return App.game.phase === GameModel.Idle;
        });
    }

    function test_theTallyOfThreeNamesOnlyThoseWhoHaveWon() {
        const invite = host();
        friend.join(invite, "Kit");
        third.join(invite, "Noor");
        until(() => App.game.lobby.seated === 3);
        click("Start");
        until(() => [App.game, friend].every(player => player.phase === GameModel.Playing));
        App.game.resign();
        friend.resign();
        named("Wins so far: Noor\u00a0×1");
    }

    function test_aLeaderOnASmallPhoneHasEachPartOneTapAway() {
        app.anchors.fill = undefined;
        app.width = 320;
        app.height = 568;
        const invite = host();
        const isInSight = name => {
            const item = placed(name);
            return item.mapToItem(app, 0, item.height).y <= named("Start").mapToItem(app, 0, 0).y;
        };
        verify(isInSight("The invite as a QR code"));
        friend.join(invite, "Kit");
        verify(isInSight("Remove Kit") && isInSight("Add a bot: Baron"));
        click("Game");
        verify(isInSight("Game: Dots") && isInSight("Points to win: 600"));
        click("Invite");
        verify(isInSight("Copy the invite") && isInSight("Room code"));
    }

    function test_aGuestCanStillKeepTheMatchAfterTheHostHasLeft() {
        App.preferences.keeping = "ask";
        friendHosts();
        joinByInvite(friend.invite);
        until(() => friend.lobby.guests === 1);
        friend.lobby.start();
        awaitPlay();
        App.preferences.keeping = "always";
        until(() => friend.phase === GameModel.Playing);
        friend.resign();
        named("Keep this match");
        friend.leave();
        named("The host has left.");
        click("Keep this match");
        named("Kept in your history");
    }

    function test_theLeaderArrangesTheMatchAndStartsIt() {
        const invite = host();
        click("Start");
        named("There are too few players. Wait for a friend, or add a bot.");
        press("Copy the invite");
        compare(device.clipboard(), invite);
        compare(named("The invite as a QR code").text, invite);

        friend.join(invite, "Kit");
        third.join(invite, "Noor");
        named("Remove Kit");
        press("Remove Noor");
        until(() => third.problem === "The host has removed you from the room.");
        named("Noor has left the room.");
        press("Add a bot: Baron");
        until(() => named("Remove Baron").parent.parent.steady);
        press("Remove Baron");
        until(() => !shows("Remove Baron"));
        press("Add a bot: Sprout");
        named("Remove Sprout");
        click("Change the game");
        named("Points to win: 600").forceActiveFocus();
        keyClick(Qt.Key_Right);
        until(() => friend.lobby.settings.target === "1200");
        press("Room code");
        until(() => /^\d{4}$/.test(named("Room code").note));
        press("Room code");
        until(() => App.game.lobby.code === "");

        click("Start");
        compare(awaitPlay().dots.target, 1200);
        compare(Array.from(App.game.players).map(player => player.name), ["Robin", "Kit", "Sprout"]);
    }

    function test_afterARemovalTheLeaderAnswersNewcomersInTheLobbyAndDuringAMatch() {
        const invite = host();
        friend.join(invite, "Kit");
        press("Remove Kit");
        until(() => friend.phase === GameModel.Failed);
        friend.join(invite, "Kit");
        named("Kit asks to join");
        until(() => friend.waiting);
        click("Let Kit in");
        named("Remove Kit");
        click("Start");
        const board = awaitPlay();

        third.join(invite, "Noor", "", true);
        named("Noor asks to watch");
        verify(root.Window.activeFocusItem.board === board, "the keys stay with the match");
        click("Turn Noor away");
        until(() => third.problem === "The host has not let you in.");
    }

    function test_aNewcomerIsToldThatTheyWait() {
        friendHosts();
        third.join(friend.invite, "Noor");
        until(() => friend.lobby.guests === 1);
        friend.lobby.remove(2);
        until(() => third.phase === GameModel.Failed);
        joinByInvite(friend.invite);
        named("Waiting for the host to let you in.");
        until(() => friend.lobby.newcomerName === "Robin");
        friend.lobby.admit(friend.lobby.newcomer, true);
        until(() => App.game.phase === GameModel.Gathering);
    }

    function test_aNetworkMatchShowsWhoseTimeIsRunning() {
        friend.host("tictactoe", "Kit", 1, [], {}, 0);
        until(() => friend.phase === GameModel.Gathering);
        joinByInvite(friend.invite);
        named(/^Kit has \d+ s to move\.$/);
        verify(!App.game.clock.warns, "the clock is there before any warning");
    }

    function test_tabReachesEveryControlAndShowsWhereItIs() {
        friend.join(host(), "Kit");
        named("Remove Kit");
        const stops = [];
        while (stops[stops.length - 1] !== "Start") {
            verify(stops.length < 30, stops.join());
            keyClick(Qt.Key_Tab);
            const item = root.Window.activeFocusItem;
            stops.push(item.Accessible.name);
            verify(collect(item, part => part.focused === true).length > 0, `${item} shows the focus`);
        }
        for (const name of ["Close the room", "Remove Kit", "Add a bot: Baron", "Copy the invite", "Change the game", "React", "Change your character"])
            verify(stops.includes(name), name);
        named("Remove Kit").forceActiveFocus();
        keyClick(Qt.Key_Space);
        verify(named("Keep Kit").activeFocus);
        until(() => !shows("Kit"));
        verify(named("Start").activeFocus);
    }

    function test_aGuestReadsTheSettingsAndCannotChangeThem() {
        const kit = friendHosts();
        joinByInvite(friend.invite);
        named(`Waiting for ${kit} to start…`);
        friend.lobby.set("colours", "6");
        verify(!named("Colours: 6").activeFocusOnTab);
        for (const name of ["Start", "5", "Add a bot: Sprout", `Remove ${kit}`, "Room code"])
            verify(!shows(name), name);
        friend.leave();
        named("The host has left.");
        verify(!shows("Try again"));
    }

    function test_theGroupGoesBackToTheLobbyAndClosingItAsksFirst() {
        friend.join(host(), "Kit");
        named("Remove Kit");
        click("Start");
        until(() => friend.phase === GameModel.Playing);
        friend.resign();
        click("Back to lobby");
        named("Your room");
        until(() => friend.phase === GameModel.Gathering);
        keyClick(Qt.Key_Escape);
        click("Stay");
        keyClick(Qt.Key_Escape);
        click("Close the room");
        until(() => friend.problem === "The host has left.");
    }

    function test_reactionsGoBothWaysAndLeaveTheBoardAndAChainAlone() {
        const heard = [];
        const listen = (attendee, name, tint, word) => heard.push(`${name} ${word}`);
        friend.lobby.reacted.connect(listen);
        friend.join(host(), "<i>%2</i>");
        say("Hello");
        until(() => heard.includes("Robin hello"));
        click("Start");
        const board = awaitPlay();
        const chain = findChain(board);
        drag(board, chain, false);
        friend.lobby.react("wow");
        const toast = placed("<i>%2</i>: Wow");
        compare(toast.textFormat, Text.PlainText);
        verify(toast.mapToItem(board, 0, 0).y > board.height);
        const end = placeOf(board, chain[chain.length - 1]);
        mouseRelease(root, end.x, end.y);
        compare(App.game.me.score, pointsFor(chain));
        keyClick(Qt.Key_2);
        until(() => heard.includes("Robin nice"));
        until(() => friend.phase === GameModel.Playing);
        friend.resign();
        named("You win!");
        say("GG");
        until(() => heard.includes("Robin gg"));
        friend.lobby.reacted.disconnect(listen);
    }
}
