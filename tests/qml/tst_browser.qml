import QtQuick
import Conquer
import "qrc:/qt/qml/ConquerUi/gallery"

// What the screens do for browsers: the host's code for them, and a guest's screens inside one.
RoomCase {
    id: root

    function cleanup() {
        App.game.leave();
        friend.leave();
        App.device.inBrowser = false;
        [width, height] = [390, 844];
    }

    function enterAsABrowser() {
        App.device.inBrowser = true;
        app.destroy();
        App.route = ["Browser"];
        app = createTemporaryObject(main, root);
        friendHosts();
        App.device.invited(friend.invite);
        until(() => App.game.phase === GameModel.Gathering);
    }

    name: "Browser"

    function test_withoutABundleTheLobbySaysHowToGetIt() {
        compare(host(), named("The invite as a QR code").text);
        named(/\.\/play --web/);
    }

    function test_theCodeStaysInViewHoweverFullTheLobbyIs_data() {
        return [[390, 844], [1000, 700]].map(size => ({
                    tag: size.join("x"),
                    size: size
                }));
    }

    function test_theCodeStaysInViewHoweverFullTheLobbyIs(data) {
        [width, height] = data.size;
        host();
        App.game.lobby.chooseGame("arena", {});
        for (let bot = 0; bot < 31; ++bot)
            App.game.lobby.addBot("easy");
        // In a large window, only the game's settings leave the people so little room that they scroll.
        if (width > height)
            click("Change the game");
        press("Show all 32");
        const code = named("The invite as a QR code");
        const top = code.mapToItem(root, 0, 0).y;
        const page = collect(app, item => item.pinnedHeight > 0 && item.contentY !== undefined)[0];
        page.scrollBy(page.contentHeight);
        verify(page.contentY > code.height);
        fuzzyCompare(code.mapToItem(root, 0, 0).y, top, 16);
    }

    function test_eachNetworkHasItsCodeAndAHostWhoWaitsGetsAdvice() {
        app.destroy();
        app = createTemporaryObject(stage, root, {
            scene: scenes.all[0]
        });
        for (const [place, address] of [[1, "192.168.1.20:27460"], [2, "10.42.0.17:27460"], [3, "172.17.0.1:27460"]]) {
            named(address);
            verify(named("The invite as a QR code").text.startsWith(`http://${address}/#key=`));
            click(`Network ${place} of 3`);
        }
        const wayIn = collect(app, item => item.advises === false)[0];
        Array.from(wayIn.resources).find(timer => timer.running).interval = 0;
        named(/^Nobody yet\?.*TCP port 27460/);
    }

    function test_aGuestPlaysABotUntilTheRoomsMatchStarts() {
        enterAsABrowser();
        press("Play a bot while you wait");
        click("Back");
        press("Play a bot while you wait");
        click("Play Volt");
        named("The board");
        compare([App.game.phase, friend.lobby.guests], [GameModel.Gathering, 1]);
        friend.lobby.start();
        until(() => App.game.phase === GameModel.Playing && App.route.length === 2);
        named("The board");
    }

    function test_aGuestIsShownNothingThatABrowserCannotDo() {
        enterAsABrowser();
        friend.lobby.chooseGame("pyramid", {});
        named("Any starter deck");
        verify(!shows("Build a deck"));
        press("Settings");
        named("Reduce motion");
        verify(!shows("Play over Bluetooth") && !shows("Full screen") && !shows("Keep replays"));
    }

    Scenes {
        id: scenes

        only: "many-networks"
    }

    Component {
        id: stage

        SceneView {
            anchors.fill: parent
        }
    }
}
