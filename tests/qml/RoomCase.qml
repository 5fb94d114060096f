import QtQuick
import Conquer
import Rig

// An AppCase with other players: `friend` and `third` are real sessions without a screen.
AppCase {
    id: root

    readonly property alias friend: friend
    readonly property alias third: third
    readonly property alias device: device
    readonly property var atOnce: ({
            countdown: 0,
            powerups: "off"
        })

    function cleanup() {
        App.game.leave();
        friend.leave();
        third.leave();
    }

    // Other suites host rooms on the same network at the same time.
    function unique(name) {
        return name + Math.floor(1e6 * Math.random());
    }

    function shows(name) {
        return collect(app, item => item.Accessible.name === name).length > 0;
    }

    // A control may be further down a list than the window reaches.
    function press(name) {
        const item = placed(name);
        item.forceActiveFocus();
        click(name);
    }

    // Starts conquer-cli.
    function terminal(words) {
        const made = createTemporaryObject(process, root);
        made.start(words);
        return made;
    }

    // The friend opens a lobby. Gives their name.
    function friendHosts(name = "Kit") {
        const own = unique(name);
        friend.openLobby("dots", own, atOnce, 0);
        until(() => friend.phase === GameModel.Gathering);
        return own;
    }

    // Gives the invite.
    function host() {
        App.preferences.remember("setup/dots-host", {
            settings: atOnce
        });
        clickInGame("With a friend");
        click("Host a game");
        named("Your room");
        return App.game.invite;
    }

    function joinByInvite(invite) {
        clickInGame("With a friend");
        click("Enter address");
        named("The host's address or invite").text = invite;
        click("Join");
    }

    GameModel {
        id: friend
    }

    GameModel {
        id: third
    }

    Device {
        id: device
    }

    Component {
        id: process

        Terminal {}
    }
}
