import QtQuick
import Conquer
import "qrc:/qt/qml/ConquerUi"
import "qrc:/qt/qml/ConquerUi/gallery"

AppCase {
    id: root

    property ArenaView view
    readonly property ArenaSeat mine: view?.arena.mine ?? null

    function play(bots = [], settings = {}, names = ["Robin"]) {
        App.game.play("arena", names, bots, Object.assign({
            countdown: "0",
            target: "1000"
        }, settings));
        App.route = ["Home", "Room"];
        app.destroy();
        app = createTemporaryObject(main, root);
        view = placed("The field");
        root.Window.window.requestActivate();
        until(() => root.Window.active && mine !== null);
    }

    function stage(name) {
        app.destroy();
        app = createTemporaryObject(scene, root, {
            scene: scenes.all.find(scene => scene.name === name)
        });
        // A replay's board is disabled, and `named` looks only at what is enabled.
        const find = item => item instanceof ArenaView ? item : Array.from(item.children).map(find).find(Boolean);
        until(() => find(app) !== undefined);
        view = find(app);
        grabImage(root);
    }

    function steers(x, y, seat = mine) {
        until(() => seat.steering.x === x && seat.steering.y === y, `steering ${x} ${y}`);
    }

    function myPlace() {
        return view.arena.placeOf(0);
    }

    // Leads my circle with the pointer until the condition holds.
    function chase(kind, condition) {
        mouseClick(view);
        until(() => {
            const spot = view.spot(view.arena.nearest(kind, myPlace()));
            mouseMove(view, Math.max(1, Math.min(view.width - 1, spot.x)), Math.max(1, Math.min(view.height - 1, spot.y)));
            return condition();
        });
    }

    function chips() {
        return collect(named("Ranking"), item => item.Accessible.role === Accessible.ListItem).sort((one, other) => one.x - other.x);
    }

    name: "Arena"

    function test_keysSteerAtOnceAndADiagonalIsNoFaster() {
        play();
        until(() => view.resting);
        const start = myPlace().x;
        keyPress(Qt.Key_D);
        compare(mine.steering, Qt.point(100, 0));
        verify(myPlace().x > start, "the circle has moved before any frame or answer");
        keyPress(Qt.Key_Up);
        compare(mine.steering, Qt.point(71, -71));
        keyRelease(Qt.Key_D);
        compare(mine.steering, Qt.point(0, -100));
        keyRelease(Qt.Key_Up);
        compare(mine.steering, Qt.point(0, 0));
        until(() => view.resting, "a still field stops drawing");
    }

    function test_aKeyHeldThroughTheCountdownCountsAtTheStart() {
        play([], {
            countdown: "2"
        });
        keyPress(Qt.Key_A);
        steers(-100, 0);
        keyRelease(Qt.Key_A);
    }

    function test_losingFocusReleasesTheKeysAndTheBoost() {
        play();
        keyPress(Qt.Key_S);
        keyPress(Qt.Key_Space);
        steers(0, 100);
        const hands = root.Window.activeFocusItem;
        verify(hands.wantsBoost);
        createTemporaryObject(otherWindow, root).requestActivate();
        steers(0, 0);
        verify(!hands.wantsBoost);
    }

    function test_aKeyLetGoDuringAPauseHasStoppedTheCircleAfterIt() {
        play();
        keyPress(Qt.Key_Left);
        App.game.setPaused(true);
        until(() => App.game.paused);
        keyRelease(Qt.Key_Left);
        until(() => view.resting);
        compare(mine.steering, Qt.point(-100, 0));
        click("Resume");
        steers(0, 0);
    }

    function test_thePointerLeadsOnlyAfterAClickAndTheCircleStopsUnderIt() {
        play();
        const spot = view.spot(myPlace());
        mouseMove(view, spot.x + 100, spot.y);
        compare(mine.steering, Qt.point(0, 0));
        mouseClick(view, spot.x + 100, spot.y);
        steers(100, 0);
        until(() => {
            const now = view.spot(myPlace());
            mouseMove(view, now.x, now.y);
            return mine.steering.x === 0 && mine.steering.y === 0;
        });
        keyClick(Qt.Key_W);
        mouseMove(view, 10, 10);
        compare(mine.steering, Qt.point(0, 0), "a key has taken over");
    }

    function test_aButtonSpendsMoneyUntilThereIsNone() {
        play();
        chase(ArenaModel.Money, () => mine.money > 0);
        verify(sounds.includes("arena-money"));
        named("$" + mine.money);
        mousePress(view, 10, view.height / 2);
        until(() => sounds.includes("arena-dry"));
        verify(sounds.includes("arena-boost"));
        verify(mine.spent >= 10);
        mouseRelease(view);
    }

    function test_thePointerWinsARoundAlone() {
        play([], {
            target: "5"
        });
        chase(ArenaModel.Food, () => App.game.phase === GameModel.Over);
        named("Finished!");
        verify(sounds.includes("arena-food-1"));
    }

    function test_theStickAndTheBoostKeepToTheirOwnFingers() {
        play();
        const hands = root.Window.activeFocusItem;
        const touch = touchEvent(root);
        // A palm is there first.
        touch.press(3, root, 30, 300).commit();
        touch.stationary(3).press(0, root, 100, 600).commit();
        touch.stationary(3).move(0, root, 140, 600).commit();
        steers(100, 0);
        const button = named("Boost");
        touch.stationary(3).stationary(0).press(1, button).commit();
        verify(hands.wantsBoost);
        touch.stationary(3).stationary(0).stationary(1).press(2, root, 200, 300).commit();
        touch.move(3, root, 30, 400).stationary(0).stationary(1).move(2, root, 200, 200).commit();
        touch.release(3, root, 30, 400).stationary(0).stationary(1).release(2, root, 200, 200).commit();
        compare(mine.steering, Qt.point(100, 0));
        verify(hands.wantsBoost);
        touch.move(0, root, 100, 560).release(1, button).commit();
        steers(0, -100);
        verify(!hands.wantsBoost);
        touch.release(0, root, 100, 560).commit();
        steers(0, 0);
    }

    function test_twoAtOneKeyboardEachSteerTheirOwnCircle() {
        play([], {}, ["Robin", "Kit"]);
        verify(!view.following);
        keyPress(Qt.Key_W);
        keyPress(Qt.Key_Down);
        steers(0, -100, view.arena.seat(0));
        steers(0, 100, view.arena.seat(1));
        keyRelease(Qt.Key_W);
        keyRelease(Qt.Key_Down);
    }

    function test_theRankingShowsTheLeadersInOrderAndAlwaysMe() {
        stage("arena-crowd");
        const sizes = Array.from(view.arena.game.players).map(player => player.score).sort((one, other) => other - one);
        compare(sizes.length, 32);
        const shown = chips();
        compare(shown.map(chip => chip.seat.size), [sizes[0], sizes[1], mine.size]);
        verify(mine.rank > 3);
        compare(shown[2].Accessible.name, `${mine.rank}. You, size ${mine.size}`);
    }

    function test_theRankingFollowsARivalWhoTakesTheLead() {
        play(["hard"]);
        until(() => view.arena.leader === 1 && chips()[0].seat === view.arena.seat(1));
        compare(mine.rank, 2);
    }

    function test_theCameraFollowsOnAPhoneAndShowsEverythingOnADesktop() {
        stage("arena-crowd");
        verify(view.following);
        verify(view.shows(myPlace()));
        stage("arena-few-players");
        app.width = 1280;
        app.height = 720;
        until(() => !view.following);
        verify(view.shows(Qt.point(0, 0)) && view.shows(Qt.point(1280, 720)));
    }

    function test_aNameStaysInViewAgainstTheBottomWall() {
        play();
        app.anchors.fill = undefined;
        app.height = 320;
        const circle = collect(view, item => item.nameBox && item.mine)[0];
        verify(circle.nameBox().top > circle.y);
        keyPress(Qt.Key_S);
        until(() => myPlace().y >= view.arena.field.height - mine.radius - 1 && circle.y > view.height - circle.diameter / 2 - 2 * view.margin);
        keyRelease(Qt.Key_S);
        verify(circle.nameBox().bottom < circle.y);
    }

    function test_aPickupsPictureIsWholePixelsOnAScreenScaledByQuarters() {
        play();
        for (const scale of [0.7, 0.8, 0.9, 1.1]) {
            view.closeScale = scale;
            grabImage(root);
            compare(1.25 * collect(view, item => item.picture)[0].size % 1, 0);
        }
    }

    function test_anArrowPointsToFoodThatIsOutOfView() {
        play();
        const pointer = Array.from(view.children).find(item => item.Accessible.name === "The way to food");
        const food = view.arena.nearest(ArenaModel.Food, myPlace());
        verify(view.shows(food) && !pointer.visible);
        view.closeScale = 10;
        until(() => pointer.visible);
        verify(!view.shows(food));
        fuzzyCompare(pointer.rotation, Math.atan2(food.y - myPlace().y, food.x - myPlace().x) * 180 / Math.PI, 1);
    }

    function test_pointersToRivalsDoNotPileUp() {
        stage("arena-few-players");
        view.closeScale = 10;
        const pointers = Array.from(view.children).filter(item => item.spacing !== undefined);
        until(() => pointers.filter(pointer => pointer.visible).length === 4);
        for (const pointer of pointers)
            pointer.reach = view.height;
        view.frame();
        view.thinPointers();
        compare(new Set(pointers.filter(pointer => pointer.visible).map(pointer => `${pointer.x} ${pointer.y}`)).size, 1);
        compare(pointers.filter(pointer => pointer.visible && pointer.opacity > 0).length, 1);
    }

    function test_aReplayPlayedFastEndsUpWhereASeekDoes() {
        stage("arena-replay");
        const replay = view.arena.game;
        const seen = () => [myPlace().x, myPlace().y, view.arena.placeOf(1).x, mine.size, ...Array.from(Array(view.arena.pickupCount), (_, number) => view.arena.pickup(number).at.x)];
        replay.seek(1000);
        replay.speed = 4;
        replay.playing = true;
        until(() => replay.moment > 8000);
        replay.playing = false;
        until(() => view.resting);
        const played = seen();
        const moment = replay.moment;
        replay.seek(0);
        verify(String(seen()) !== String(played));
        replay.seek(moment);
        compare(seen(), played);
    }

    Scenes {
        id: scenes
    }

    Component {
        id: main

        Main {
            anchors.fill: parent
        }
    }

    Component {
        id: scene

        SceneView {
            width: 390
            height: 844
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
