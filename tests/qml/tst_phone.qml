import QtQuick
import Conquer

// What a phone does to an app: its keyboard, Back, the background, links and sleep.
PhoneCase {
    id: root

    function joinFriend() {
        friendHosts();
        device.openLink(friend.invite);
        until(() => friend.lobby.guests === 1);
    }

    name: "Phone"

    function test_turningThePhoneUnderAHeldDotDrawsNoChain() {
        play("dots", [], {
            countdown: 0,
            board: Array(8).fill("RRRRRRRR").join("/")
        });
        const board = placed("The board");
        const place = placeOf(board, [5, 1]);
        const touch = touchEvent(root);
        touch.press(0, root, place.x, place.y).commit();
        until(() => board.dots.mine.chain.length === 1);
        turn();
        touch.release(0, root, place.x, place.y).commit();
        compare([board.dots.mine.chain.length, App.game.me.score], [0, 0]);
    }

    function test_theKeyboardNeverHidesItsField_data() {
        const ways = {
            name: () => navigator().open("Settings"),
            address: () => navigator().open("Join/dots"),
            code: () => {
                friendHosts();
                friend.lobby.setLocked(true);
                until(() => friend.lobby.code !== "");
                device.openLink(friend.invite);
            },
            search: () => {
                navigator().open("Page/pyramid/Workshop");
                tap(/^New deck/);
                until(() => collect(app, item => item.filtering !== undefined).length > 0);
                collect(app, item => item.filtering !== undefined)[0].filtering = true;
            }
        };
        return Object.keys(ways).map(tag => ({
                    tag: tag,
                    open: ways[tag]
                }));
    }

    function test_theKeyboardNeverHidesItsField(data) {
        data.open();
        const fields = () => collect(app, item => item instanceof TextInput);
        until(() => fields().length > 0);
        awaitSlide(Array.from(navigator().screens).pop());
        const field = fields()[0];
        for (const keyboard of [336, 220, 600]) {
            field.forceActiveFocus();
            App.device.keyboardHeight = keyboard;
            grabImage(root);
            grabImage(root);
            verifyClear(field);
            turn();
        }
        App.device.keyboardHeight = 0;
        compare(navigator().mapToItem(phone, 0, 0), Qt.point(App.device.leftInset, App.device.topInset));
    }

    function test_backGoesBackOneStepAndNeverLeavesAMatchByItself() {
        tap("Settings");
        keyClick(Qt.Key_Back);
        compare(Array.from(App.route), ["Home"]);
        play("dots", [], atOnce);
        keyClick(Qt.Key_Back);
        until(() => App.game.paused);
        tap("Rules");
        keyClick(Qt.Key_Back);
        named("Resume");
        keyClick(Qt.Key_Back);
        until(() => !App.game.paused);
    }

    function test_inTheBackgroundAMatchPausesAndFallsSilent() {
        play("dots", [], atOnce);
        link(placed("The board"));
        verify(App.musicPlaying);
        device.setInBackground(true);
        sounds = [];
        knocks = [];
        App.play("clear");
        App.knock(DeviceModel.Heavy);
        compare([App.musicPlaying, sounds, knocks], [false, [], []]);
        until(() => App.game.paused);
        device.setInBackground(false);
        tap("Resume");
        link(placed("The board"));
    }

    function test_aGuestWhoComesBackFromTheBackgroundPlaysOn() {
        joinFriend();
        friend.lobby.start();
        const board = awaitPlay();
        until(() => device.tickets() === 1);
        device.setInBackground(true);
        compare(device.tickets(), 1);
        device.setInBackground(false);
        link(board);
        until(() => friend.player(1).score > 0);
    }

    function test_anInviteThatWouldEndAMatchAsksFirst() {
        play("dots", [], atOnce);
        friendHosts();
        device.openLink(friend.invite);
        named("Leave this game?");
        until(() => App.game.paused);
        tap("Stay");
        named("Resume");
        device.openLink(friend.invite);
        tap("Follow the invite");
        until(() => friend.lobby.guests === 1);
        compare(Array.from(App.route), ["Home", "Room"]);
    }

    function test_aBrokenInviteSaysSo() {
        device.openLink("conquer://127.0.0.1:1/?key=short");
        until(() => App.game.phase === GameModel.Failed);
        named(App.game.problem);
    }

    function test_theScreenStaysAwakeInRoomsAndTheEdgesAreOursInPlay() {
        const asks = (awake, edges) => until(() => App.device.keepsAwake === awake && App.device.claimsEdges === edges, `awake ${awake}, edges ${edges}`);
        asks(false, false);
        joinFriend();
        asks(true, false);
        friend.lobby.start();
        asks(true, true);
        navigator().leaveRoom();
        asks(false, false);
        play("dots", [], atOnce);
        asks(true, true);
        tap("Pause");
        asks(false, false);
    }

    function test_vibrationIsOfferedWhereThereIsAMotorAndCanBeSwitchedOff() {
        tap("Settings");
        named("Reduce motion");
        verify(!shows("Vibration"));
        App.device.haptic = true;
        press("Vibration");
        App.device.haptic = false;
        keyClick(Qt.Key_Back);
        play("dots", [], atOnce);
        link(placed("The board"));
        compare(knocks, []);
    }
}
