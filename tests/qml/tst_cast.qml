import QtQuick
import Conquer
import "qrc:/qt/qml/ConquerUi"

// Characters: choosing one, being the same one on every device, and the bots.
RoomCase {
    id: root

    name: "Cast"

    function startForTheFirstTime() {
        App.preferences.remember("introduced", false);
        app.destroy();
        App.route = ["Home"];
        app = createTemporaryObject(main, root);
        named("Who are you?");
    }

    function startAgain() {
        app.destroy();
        App.route = ["Home"];
        app = createTemporaryObject(main, root);
    }

    function castIn(game) {
        return Array.from(game.players).map(player => player.character);
    }

    function test_theFirstLaunchAsksOnceForAColourAndALook() {
        startForTheFirstTime();
        click("Orange");
        click("Halo");
        click("That's me");
        compare(App.preferences.character, Cast.of(4, 7));
        startAgain();
        click("Tic-tac-toe");
        click("Play Volt");
        awaitPlay();
        compare(App.game.me.character, Cast.of(4, 7));
    }

    function test_thatStepCanBeSkipped() {
        startForTheFirstTime();
        click("Skip");
        startAgain();
        named("Party");
        compare(Array.from(App.route), ["Home"]);
    }

    function test_everyDeviceDrawsAnArenaPlayerAsTheSameCharacter() {
        const orange = Cast.of(4, 0);
        App.preferences.character = orange;
        friend.character = orange;
        friendHosts();
        joinByInvite(friend.invite);
        click("Change your character");
        verify(!collect(app, item => item.Accessible.name === "Orange").length, "a colour that is taken cannot be picked");
        click("Cyan");
        click("Done");
        until(() => Array.from(friend.lobby.takenColours).includes(7));
        friend.lobby.chooseGame("arena", {
            countdown: 0
        });
        friend.lobby.start();
        until(() => App.game.phase === GameModel.Playing && friend.phase === GameModel.Playing);
        compare(castIn(App.game), [orange, Cast.of(7, 0)]);
        compare(castIn(friend), castIn(App.game));
        let circles = [];
        until(() => (circles = Array.from(named("The field").children).filter(item => item.jostled !== undefined)).length === 2);
        compare(circles.map(circle => String(circle.ink)), castIn(friend).map(character => String(Theme.colourOf(character))));
    }

    function test_aBotIsPlayedWithOneTapAndItsCardKeepsTheRecord_data() {
        return [["Tic-tac-toe", "tictactoe"], ["Arena", "arena"]].map(([title, id]) => ({
                    tag: id,
                    title: title
                }));
    }

    function test_aBotIsPlayedWithOneTapAndItsCardKeepsTheRecord(data) {
        App.preferences.remember("setup/arena-bot", {
            settings: {
                countdown: 0,
                target: 5
            }
        });
        click(data.title);
        verify(named("Play Baron").Accessible.description.includes("Never played"));
        click("Play Baron");
        until(() => App.game.phase === GameModel.Playing || App.game.phase === GameModel.Over);
        compare(App.game.player(1).name, "Baron");
        if (data.tag === "tictactoe")
            App.game.resign();
        until(() => App.archive.lastMatch !== "");
        const lead = App.game.winner?.seat === 1 ? 1 : App.game.winner?.seat === 0 ? -1 : App.game.player(1).score - App.game.me.score;
        click("Home");
        click(data.title);
        const record = lead > 0 ? "Baron leads 1–0" : lead < 0 ? "You lead 1–0" : "Level at 0–0";
        until(() => named("Play Baron").Accessible.description.includes(record), record);
        verify(named("Play Baron").activeFocus);
        verify(named("Play Volt").Accessible.description.includes("Never played"));
    }

    function test_aReplayShowsThePlayersAsTheyWere() {
        App.preferences.character = Cast.of(8, 9);
        click("Tic-tac-toe");
        click("Play Sprout");
        awaitPlay();
        const cast = castIn(App.game);
        App.game.resign();
        App.preferences.character = Cast.of(2, 2);
        click("Watch replay");
        until(() => named("Position").replay.loaded);
        compare(castIn(named("Position").replay), cast);
    }
}
