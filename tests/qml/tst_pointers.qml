import QtQuick
import Conquer

AppCase {
    id: root

    name: "Pointers"

    Component {
        id: otherWindow

        Window {
            width: 50
            height: 50
            visible: true
        }
    }

    GameModel {
        id: friend
    }

    function test_aSliderFollowsKeysAndThePointerButNotItsLabel() {
        App.preferences.musicVolume = 0.5;
        click("Settings");
        const music = placed("Music");
        const middle = music.height / 2;
        keyClick(Qt.Key_Left);
        fuzzyCompare(App.preferences.musicVolume, 0.45, 0.001);
        mouseClick(music, 20, middle);
        fuzzyCompare(App.preferences.musicVolume, 0.45, 0.001);
        mouseClick(music, music.width - 2, middle);
        compare(App.preferences.musicVolume, 1);
        mouseDrag(music, music.width - 20, middle, 30 - music.width, 0);
        compare(App.preferences.musicVolume, 0);
        App.preferences.musicVolume = 0.5;
    }

    function test_theMousePlaysAWholeMatchAloneAndAgain() {
        setCountdown("dots-solo", 1);
        clickInGame("One player");
        const board = awaitPlay();
        while (App.game.me.score < 600) {
            const chain = findChain(board);
            const expected = App.game.me.score + pointsFor(chain);
            drag(board, chain);
            compare(App.game.me.score, expected);
            awaitRefill(board);
        }
        named("Finished!");
        for (const sound of ["count", "go", "down", "link-1", "link-2", "clear", "win"])
            verify(sounds.includes(sound), sound);
        click("Play again");
        awaitPlay();
        compare(App.game.me.score, 0);
    }

    function test_thePointsForALoopRiseFromTheLoop() {
        App.preferences.reduceMotion = false;
        App.preferences.remember("setup/dots-solo", {
            settings: {
                countdown: 0,
                loops: "on",
                board: "RRGB/RRBG/GBGB/BGBR"
            }
        });
        clickInGame("One player");
        const board = awaitPlay();
        drag(board, [[1, 0], [1, 1], [0, 1], [0, 0], [1, 0]]);
        const find = item => item.points !== undefined ? item : Array.from(item.children).map(find).find(Boolean);
        const floating = find(board.grid);
        compare([floating.points, floating.at], [App.game.me.score, Qt.point(1, 0)]);
    }

    function test_twoFingersPlayAWholeDuelAtOnceEachFromItsOwnHalf() {
        openGame();
        tap("With a friend");
        tap("Share this screen");
        tap("300");
        tap("Off");
        tap("Start");
        const board = awaitPlay();
        while (App.game.phase === GameModel.Playing && App.game.player(0).score < 300 && App.game.player(1).score < 300) {
            const chains = [findChain(board, 4, 7), findChain(board, 0, 3)];
            const before = [App.game.player(0).score, App.game.player(1).score];
            const at = (seat, step) => placeOf(board, chains[seat][Math.min(step, chains[seat].length - 1)]);
            const touch = touchEvent(root);
            touch.press(0, root, at(0, 0).x, at(0, 0).y).press(1, root, at(1, 0).x, at(1, 0).y).commit();
            for (let step = 1; step < Math.max(chains[0].length, chains[1].length); ++step) {
                touch.move(0, root, at(0, step).x, at(0, step).y).move(1, root, at(1, step).x, at(1, step).y).commit();
                // Qt merges the moves of one frame, which would cut the chain's corners.
                until(() => [0, 1].every(seat => board.dots.seat(seat).chain.length === Math.min(step + 1, chains[seat].length)));
            }
            // The upper chain goes first, or the lower would break it.
            touch.stationary(0).release(1, root, at(1, 99).x, at(1, 99).y).commit();
            compare(App.game.player(1).score, before[1] + pointsFor(chains[1]));
            touch.release(0, root, at(0, 99).x, at(0, 99).y).commit();
            if (App.game.player(1).score < 300)
                compare(App.game.player(0).score, before[0] + pointsFor(chains[0]));
            awaitRefill(board);
        }
        named(/^(Robin|Friend) wins$/);
        tap("Home");
        named("Party");
    }

    function test_aFriendJoinsAndPlayAgainWaitsForThem() {
        clickInGame("With a friend");
        click("Host a game");
        named("Waiting for 1 player");
        friend.join("127.0.0.1:" + App.game.addresses[0].split(":")[1], "<b>Kit</b>");
        named("Remove <b>Kit</b>");
        click("Start");
        awaitPlay();
        compare(named("<b>Kit</b>").textFormat, Text.PlainText);
        click("Menu");
        click("Resign");
        named("Resign?");
        click("Resign");
        named("<b>Kit</b> wins");
        verify(sounds.includes("loss"));
        click("Play again");
        named("Waiting for <b>Kit</b>…");
        friend.playAgain();
        awaitPlay();
        friend.leave();
        named("You win!");
        named("You and <b>Kit</b> are level at 1–1 so far");
    }

    function test_aHostWhoLeavesGivesTheMatchUpAndOneWhoOnlyWatchedStopsIt() {
        clickInGame("With a friend");
        click("Host a game");
        named("Waiting for 1 player");
        friend.join("127.0.0.1:" + App.game.addresses[0].split(":")[1], "Kit");
        named("Remove Kit");
        click("Start");
        click("Menu");
        click("Close the room");
        named("Close the room?");
        click("Close the room");
        until(() => friend.outcome === GameModel.Win && friend.problem === "The host has left.");

        friend.openLobby("dots", "Kit", {
            countdown: 0
        }, 0);
        until(() => friend.phase === GameModel.Gathering);
        App.preferences.remember("lastAddress", "127.0.0.1:" + friend.addresses[0].split(":")[1]);
        clickInGame("With a friend");
        click("Enter address");
        click("Join");
        until(() => friend.lobby.guests === 1);
        friend.lobby.stand();
        friend.lobby.addBot("easy");
        friend.lobby.start();
        named("The board");
        friend.leave();
        named("The match stopped");
        App.preferences.remember("lastAddress", "");
    }

    function test_theTutorialIsOfferedOnceAndTeachesFourThings() {
        App.preferences.remember("tutorialOffered/dots", false);
        clickInGame("One player");
        click("Show me");
        const attempt = (title, cells, answer) => {
            named(title);
            const board = named("The board");
            until(() => board.dots.game.settled && board.dots.game.me.score === 0);
            placed(title);
            drag(board, cells);
            named(answer);
        };
        attempt("Draw a chain", [[0, 1], [1, 1], [2, 1], [2, 2]], /^The longer the chain/);
        attempt("Break their chain", [[1, 2], [2, 2]], /^Snap!/);
        attempt("Freeze them", [[0, 3], [1, 3]], /^Not quite/);
        attempt("Freeze them", [[0, 1], [1, 1]], /^They can't move/);
        attempt("You're confused!", [[2, 2], [3, 2], [4, 2]], /^Spirals/);
        for (const sound of ["broken", "freeze", "confuse"])
            verify(sounds.includes(sound), sound);
        until(() => named("Play").activeFocus);
        click("Play");
        awaitPlay();
    }

    function test_aScreenTakesAClickWhileItSlidesIn() {
        const navigator = collect(app, item => item.route !== undefined)[0];
        navigator.open("Settings");
        const screen = navigator.screens[1];
        const back = collect(screen, item => item.Accessible.name === "Back")[0];
        verify(screen.shift > 0);
        mouseClick(back);
        compare(Array.from(navigator.route), ["Home"]);
    }

    function test_losingTheFocusReleasesTheChain() {
        clickInGame("One player");
        const board = awaitPlay();
        const chain = findChain(board);
        drag(board, chain, false);
        verify(root.Window.active);
        const other = createTemporaryObject(otherWindow, null);
        other.transientParent = null;
        other.requestActivate();
        until(() => other.active && !root.Window.active, "the other window has the focus");
        until(() => App.game.me.score === pointsFor(chain));
        mouseRelease(root);
        root.Window.window.requestActivate();
    }
}
