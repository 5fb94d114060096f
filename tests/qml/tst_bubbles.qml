import QtQuick
import QtTest
import Conquer
import "qrc:/qt/qml/ConquerUi/gallery"

BubblesCase {
    id: root

    name: "Bubbles"

    readonly property string plain: "queue: RBRB\nGYGYGYGY\n"

    // Unlike `collect`, it also finds what is disabled.
    function within(item, wanted) {
        return !item.visible ? null : wanted(item) ? item : Array.from(item.children).reduce((found, child) => found ?? within(child, wanted), null);
    }

    function test_aLevelIsTwoTapsAwayAndItsEndingLeadsOnAndBack() {
        openBubbles();
        openGame();
        tap("One player");
        tap("First steps");
        const board = awaitPlay();
        compare(board.match.name, "First steps");
        App.game.leave();
        openBubbles();
        own("name: One\nshots: 5\nqueue: R\n...RR...\nname: Two\nshots: 1\nqueue: B\nGG......\n");
        clickInGame("One player");
        click("Yours");
        click("One");
        clickAt(awaitPlay(), 4, 3);
        named("Cleared!");
        named("430");
        named(/^3 star/);
        click("Next level");
        until(() => App.game.phase === GameModel.Playing);
        clickAt(awaitPlay(), 6, 3);
        named("No shots are left.");
        compare(collect(app, item => item.Accessible.name === "Next level").length, 0);
        click("Try again");
        compare(awaitPlay().match.name, "Two");
        clickAt(awaitPlay(), 6, 3);
        click("All levels");
        named("Yours");
    }

    // A tip goes after a few seconds of the match, so these are staged, where time stands still.
    function staged(level, lines) {
        app.destroy();
        app = createTemporaryObject(sceneView, root, {
            scene: {
                route: "Room",
                match: {
                    game: "bubbles",
                    names: ["Robin"],
                    settings: {
                        level: level
                    },
                    script: lines
                }
            }
        });
        until(() => app.ready);
        return placed("The board");
    }

    function test_theTipKeepsOffTheFieldAndMakesWayForTheScore() {
        named(staged("First steps", []).match.tip);
        const words = "Mind the walls, and then mind the ceiling.";
        const level = `name: Mine\ntip: ${words}\n${plain}`;
        const board = staged(level, ["wait 6000"]);
        const tip = placed(words);
        verify(tip.mapToItem(board, 0, tip.height).y <= 0);
        for (const lines of [["shoot 0"], ["wait 8000"]]) {
            staged(level, lines);
            named("Mine");
            compare(collect(app, item => item.text === words), []);
        }
    }

    function test_aDraggedShotBouncesAndLandsWhereTheGuideShowed() {
        const board = playOwn(plain);
        verify(!board.aim.whole);
        App.preferences.wholeGuide = true;
        const [from, to] = [spot(board, 2, 9), spot(board, 7.5, 13)];
        mousePress(root, from.x, from.y);
        verify(board.aim.angle < 0);
        mouseMove(root, to.x, to.y, -1, Qt.LeftButton);
        verify(board.aim.angle > 35);
        const cell = Qt.point(board.aim.landing.x, board.aim.landing.y);
        compare(board.seat.shotsFired, 0);
        mouseRelease(root, to.x, to.y);
        until(() => board.seat.rows[cell.y][cell.x] === BubblesModel.Red);
        for (const sound of ["bubbles-shoot", "bubbles-bounce", "bubbles-stick"])
            hear(sound);
        named(/^Row 2: .*red/);
        App.preferences.wholeGuide = false;
    }

    function test_aSecondFingerNeitherAimsNorShootsNorSwaps() {
        const board = playOwn(plain);
        const swap = named("Swap for blue");
        const [first, second] = [spot(board, 6, 9), spot(board, 1, 6)];
        const touch = touchEvent(root);
        touch.press(0, root, first.x, first.y).commit();
        const angle = board.aim.angle;
        verify(angle > 0);
        touch.stationary(0).press(1, root, second.x, second.y).commit();
        touch.stationary(0).release(1, root, second.x, second.y).commit();
        touch.stationary(0).press(2, swap).commit();
        touch.stationary(0).release(2, swap).commit();
        compare([board.aim.angle, board.seat.shotsFired, board.seat.loaded], [angle, 0, BubblesModel.Red]);
        touch.release(0, root, first.x, first.y).commit();
        compare([board.seat.angle, board.seat.shotsFired], [angle, 1]);
    }

    function test_theNextBubbleSwapsAndADragBelowTheCannonShootsNothing() {
        const board = playOwn(plain);
        tap("Swap for blue");
        named("Cannon: blue");
        clickAt(board, 4, 6, Qt.RightButton);
        named("Cannon: red");
        const [from, to] = [spot(board, 6, 9), spot(board, 7, 18)];
        mousePress(root, from.x, from.y);
        mouseMove(root, to.x, to.y, -1, Qt.LeftButton);
        named("Let go to keep the shot");
        mouseRelease(root, to.x, to.y);
        compare(board.seat.shotsFired, 0);
    }

    function test_theMouseAimsByHoveringAndTheKeysPlay() {
        const board = playOwn(plain);
        const place = spot(board, 1, 9);
        mouseMove(root, place.x, place.y);
        until(() => board.aim.angle < -15);
        keyClick(Qt.Key_Up);
        keyClick(Qt.Key_Right);
        keyClick(Qt.Key_D);
        keyClick(Qt.Key_Left, Qt.ShiftModifier);
        compare(board.aim.angle, 1.85);
        keyPress(Qt.Key_Right);
        until(() => board.aim.angle === 80);
        keyRelease(Qt.Key_Right);
        keyClick(Qt.Key_Down);
        keyClick(Qt.Key_Space);
        until(() => board.seat.rows[1].includes(BubblesModel.Blue) || board.seat.rows[0].includes(BubblesModel.Blue));
    }

    function test_aHeldKeyTurnsOnAfterAnotherIsTapped() {
        const board = playOwn(plain);
        keyPress(Qt.Key_Left);
        keyClick(Qt.Key_Right);
        until(() => board.aim.angle === -80);
        keyRelease(Qt.Key_Left);
    }

    function test_anObstacleThatStretchesKeepsItsPicture() {
        const board = playOwn("obstacles: x=4 y=13 length=2 stretch=2 period=2\nRRGGGGRR");
        const arc = collect(board, item => item.drawnLength !== undefined)[0];
        const picture = () => arc.children[0].svg;
        const [first, length] = [picture(), arc.length];
        verify(first.includes("<path"));
        until(() => Math.abs(arc.length - length) > 0.5);
        compare(picture(), first);
    }

    function test_aDuelWithNoLevelChosenIsOnTwinPeaks() {
        openBubbles();
        clickInGame("Options against bots");
        named("Level: Twin peaks");
        click("Start");
        compare(awaitPlay().match.name, "Twin peaks");
    }

    function test_aLobbyKeepsItsLevelThoughTheShelfHasOneOfThatName() {
        openBubbles();
        own("name: Mine\n" + plain);
        App.preferences.remember("setup/bubbles-host", {
            settings: {
                level: "name: Mine\nRRRR....\n"
            }
        });
        App.game.openLobby("bubbles", "Robin", {
            countdown: 0,
            level: "name: Mine\nBBB.....\n"
        }, 0);
        within(app, item => item.leaveRoom !== undefined).open("Room");
        click("Change the game");
        named("Level: Mine");
        // The store answers in order, so the lobby's shelf has been read by then.
        own("name: Later\n" + plain);
        App.game.lobby.addBot("easy", 1);
        until(() => App.game.lobby.seated === 2);
        App.game.lobby.start();
        compare(awaitPlay().seat.remaining, 3);
        App.preferences.remember("setup/bubbles-host", {});
    }

    function test_losingTheFocusLetsGoWithoutShooting() {
        const board = playOwn(plain);
        const place = spot(board, 6, 9);
        mousePress(root, place.x, place.y);
        verify(board.aim.holding);
        const other = createTemporaryObject(otherWindow, null);
        other.transientParent = null;
        other.requestActivate();
        until(() => !board.aim.holding);
        mouseRelease(root, place.x, place.y);
        compare(board.seat.shotsFired, 0);
        root.Window.window.requestActivate();
        until(() => root.Window.active);
    }

    function test_specialsFallsAndZapsAreHeardAndThenTheScreenRests() {
        const board = playOwn("queue: YY\nobstacles: x=1 y=12 length=2\nRRRRRRRR\nGGGLGGG\nB..XS..B\n.......\nP.......\n");
        clickAt(board, 4, 3);
        for (const sound of ["bomb", "star", "lightning", "fall", "patter"])
            hear("bubbles-" + sound);
        clickAt(board, 1, 12);
        hear("bubbles-zap");
        until(() => !board.canvas.busy && !board.match.moving);
        let [frames, since] = [-1, 0];
        until(() => {
            if (frames !== drawn.count)
                [frames, since] = [drawn.count, App.game.time];
            return App.game.time > since + 1000;
        }, "a second passes without a frame");
    }

    function test_aThousandLevelsMakeOnlyTheTilesInSight() {
        openBubbles();
        own("name: Many\nRRGGBBYY\n".repeat(1000));
        clickInGame("One player");
        named("Yours");
        keyClick(Qt.Key_End);
        named(shelf.get(shelf.count - 1).name);
        verify(collect(app, item => item.Accessible.role === Accessible.Button).length < 20);
        keyClick(Qt.Key_Return);
        compare(awaitPlay().match.name, shelf.get(shelf.count - 1).name);
    }

    function test_aBotPlaysTheChosenLevelInSmall() {
        openBubbles();
        own("name: Mine\n" + plain);
        clickInGame("Options against bots");
        click(/^Level: /);
        click("Yours");
        click("Mine");
        named("Level: Mine");
        click("Start");
        const board = awaitPlay();
        compare(board.match.name, "Mine");
        named(/: 0 points, 8 bubbles to clear$/);
    }

    function test_aGuestPlaysTheHostsOwnLevelAndIsWarnedOfSentBubbles() {
        openBubbles();
        friend.openLobby("bubbles", "Kit", {
            countdown: 0,
            level: "name: Kit's own\nqueue: R\nBBRRRRYY\nBRRRRRY\n"
        }, 0);
        until(() => friend.addresses.length > 0);
        App.game.join("127.0.0.1:" + friend.addresses[0].split(":").pop(), "Robin");
        within(app, item => item.leaveRoom !== undefined).open("Room");
        until(() => friend.lobby.guests === 1, "the guest has come");
        until(() => within(app, item => item.text === "Kit's own"), "the guest sees the level's name");
        friend.lobby.start();
        const board = awaitPlay();
        compare(board.match.name, "Kit's own");
        until(() => friend.phase === GameModel.Playing);
        friendsAim.shoot();
        const warning = named(/ incoming$/);
        const layers = Array.from(board.field.children);
        const layer = layers.findIndex(item => collect(item, each => each === warning).length > 0);
        verify(layer >= 0 && layer < layers.indexOf(board.canvas), "the guide is drawn over the warning");
        hear("bubbles-warning");
        hear("bubbles-attach");
        clickAt(board, 4, 3);
        until(() => friendsAim.match.seat(1).shotsFired === 1, "the host has the shot");
        friend.leave();
    }

    function test_aReplayIsTheSameAfterSeekingAndIsSilentMeanwhile() {
        clickAt(playOwn("queue: R\n...RR...\n"), 4, 3);
        click("Watch replay");
        let board = null;
        until(() => board = within(app, item => item.canvas !== undefined && item.match.game.replay));
        board.match.game.playing = false;
        sounds = [];
        for (const [key, remaining] of [[Qt.Key_End, 0], [Qt.Key_Home, 2], [Qt.Key_End, 0]]) {
            keyClick(key);
            compare(board.seat.remaining, remaining);
            verify(!board.canvas.busy);
        }
        compare(sounds.filter(sound => sound.startsWith("bubbles-")), []);
    }

    GameModel {
        id: friend
    }

    BubblesAim {
        id: friendsAim

        seat: 0

        match: BubblesModel {
            game: friend
        }
    }

    SignalSpy {
        id: drawn

        target: root.Window.window
        signalName: "frameSwapped"
    }

    Component {
        id: sceneView

        SceneView {
            anchors.fill: parent
        }
    }

    Component {
        id: otherWindow

        Window {
            width: 50
            height: 50
            visible: true
        }
    }
}
