import QtQuick
import Conquer
import "qrc:/qt/qml/ConquerUi"
import "qrc:/qt/qml/ConquerUi/games"

// What Home leads to for each game, and what is there on every screen.
RoomCase {
    id: root

    name: "Home"

    function navigator() {
        return collect(app, item => item.leaveRoom !== undefined)[0];
    }

    function test_theNextScreensAreLoadedWhileHomeRests() {
        const preloader = Array.from(app.resources).find(part => part.kinds);
        until(() => preloader.loaded === preloader.kinds.length);
        for (const kind of Array.from(preloader.kinds))
            compare(Loaded.components[`qrc:/qt/qml/ConquerUi/screens/${kind}Screen.qml`].status, Component.Ready);
    }

    function test_theArrowKeysGoThroughEveryGameAndEachHasItsWorld() {
        verify(named("Dots").activeFocus);
        const skies = new Set([String(Theme.tokens.sky)]);
        const tunes = new Set([App.music]);
        for (const title of ["Bubbles", "Arena", "Pyramid", "Tic-tac-toe"]) {
            keyClick(Qt.Key_Right);
            verify(named(title).activeFocus);
            keyClick(Qt.Key_Return);
            compare(shows("Share this screen"), title === "Tic-tac-toe");
            skies.add(String(Theme.tokens.sky));
            tunes.add(App.music);
            keyClick(Qt.Key_Escape);
        }
        compare([skies.size, tunes.size], [5, 5]);
        click("Arena");
        click("Rules");
        named("How to play Arena");
    }

    function test_oneTapOpensARoom() {
        click("Party");
        named("Your room");
        named("The invite as a QR code");
    }

    function test_eachGameOffersTheSeatsThatItsRulesHave() {
        for (const entry of Array.from(Catalog.games))
            compare([entry.minPlayers, entry.maxPlayers], Array.from(rig.seats()[entry.name]), entry.name);
    }

    function test_quickMatchNamesTheGameThatItLooksFor() {
        click("Arena");
        clickInGame("With a friend");
        compare(named("Quick match").text, "Quick match · Arena");
    }

    function test_aMatchThatAPageStartsReturnsToThatPage() {
        click("Bubbles");
        clickInGame("Level designer");
        const page = navigator().screens[2];
        for (const ends of [false, true]) {
            App.game.play("tictactoe", ["Robin"], ["easy"], {});
            navigator().open("Room");
            awaitPlay();
            click("Pause");
            click(ends ? "Resign" : "Leave");
            if (ends) {
                named("Resign?");
                click("Resign");
                named("Play again");
                click("Back");
            }
            verify(page.isCurrent);
            compare(Array.from(App.route), ["Home", "Game/bubbles", "Page/bubbles/Workshop"]);
            compare(App.game.phase, GameModel.Idle);
        }
    }

    function test_aGamesOwnEndingStillKeepsTheMatchAndShowsItsReplay() {
        App.preferences.keeping = "ask";
        click("Bubbles");
        clickInGame("One player");
        App.game.play("bubbles", ["Robin"], [], {
            countdown: 0
        });
        navigator().open("Room");
        until(() => App.game.phase === GameModel.Playing);
        App.game.resign();
        click("Keep this match");
        click("Watch replay");
        named("Position");
        keyClick(Qt.Key_Escape);
        named("Watch replay");
        keyClick(Qt.Key_Escape);
        compare(Array.from(App.route), ["Home", "Game/bubbles", "Page/bubbles/Solo"]);
    }

    function test_theDeckShowsBeforeAQuickMatch() {
        App.game.belongings.bring("deck", "Old Stones");
        click("Pyramid");
        clickInGame("With a friend");
        click("Your deck: Old Stones");
        App.game.belongings.bring("deck", "random");
        click("Done");
        named("Your deck: Random");
    }

    function test_performanceShowsByKeyOrBySwitch() {
        named("Dots");
        keyClick(Qt.Key_F3);
        named(/^Frame time: /);
        named("Round trip: –");
        click("Settings");
        press("Show performance");
        verify(!shows("Round trip: –"));
    }
}
