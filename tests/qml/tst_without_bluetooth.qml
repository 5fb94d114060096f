import QtQuick
import Conquer
import Rig

// Bluetooth is switched on in the app and cannot be used, which must cost Wi-Fi nothing.
RoomCase {
    id: root

    function cleanup() {
        App.game.leave();
        friend.leave();
        App.game.bluetooth.on = false;
    }

    function init_data() {
        return Array.of("no adapter", "off", "not permitted").map(fault => ({
                    tag: fault
                }));
    }

    function lookWith(fault) {
        const radio = createTemporaryObject(radios, root);
        clickInGame("With a friend");
        click("Bluetooth");
        radio.setFault(fault);
        until(() => App.game.bluetooth.trouble !== "");
    }

    function verifyAMoveArrives(seat) {
        const board = awaitPlay();
        drag(board, findChain(board));
        until(() => friend.player(seat)?.score > 0);
    }

    name: "WithoutBluetooth"

    function test_aRoomOnWiFiIsFoundAndPlayed(data) {
        lookWith(data.tag);
        press(`Join ${friendHosts()}`);
        until(() => App.game.phase === GameModel.Gathering);
        friend.lobby.start();
        verifyAMoveArrives(1);
    }

    function test_aRoomIsHostedOnWiFi(data) {
        App.preferences.remember("setup/dots-host", {
            settings: atOnce
        });
        lookWith(data.tag);
        click("Host a game");
        named("Your room");
        friend.join(App.game.invite, "Kit");
        named("Remove Kit");
        press("Start");
        verifyAMoveArrives(0);
    }

    Component {
        id: radios

        Radios {}
    }
}
