import QtQuick
import Conquer

RoomCase {
    id: root

    name: "PyramidDecks"

    function init() {
        failOnWarning(/.?/);
        App.preferences.remember("tutorialOffered/pyramid", true);
        until(() => shelf.loaded);
        shelf.keepDraft("");
        for (let row = shelf.builtInCount; row < shelf.count; ++row)
            shelf.remove(shelf.get(row).name);
        until(() => shelf.count === shelf.builtInCount);
        openDecks();
    }

    function openDecks() {
        App.preferences.remember("homeGame", "pyramid");
        launch();
        clickInGame("Decks");
    }

    function firstStarter() {
        const item = shelf.get(0);
        return {
            name: item.name,
            text: `name: ${item.name}\n${item.body}`
        };
    }

    function own(name, row) {
        shelf.importText(`name: ${name}\n${shelf.get(row).body}`);
        until(() => shelf.has(name));
    }

    function cardsShown() {
        return collect(app, item => item.Accessible.name.startsWith("Add ")).map(item => item.Accessible.name.slice(4));
    }

    function test_aStarterOpensAsACopyThatCanBeSavedAndPlayed() {
        const starter = firstStarter();
        click(starter.name);
        named("This deck can be played.");
        named(`${starter.name} copy`);
        click("The deck");
        click("Isha");
        click("Save");
        named("Name").text = "Mine";
        keyClick(Qt.Key_Return);
        named("Saved");
        compare([shelf.draft, shelf.get(0).body], ["", starter.text.replace(/^name: .*\n/, "")]);
        click("Back");
        click("Back");
        clickInGame("Options against bots");
        press("Mine");
        click("Start");
        named(/^You, with Isha/);
    }

    function test_faultsFollowEachEditAndUnsavedWorkOutlivesTheScreen() {
        const card = PyramidCards.minions[0].name;
        click("New deck");
        for (let tries = 0; tries < 4; ++tries)
            click(`Add ${card}`);
        named("A deck needs at least 24 cards, and this has 3.");
        click(`Remove ${card}`);
        named("A deck needs at least 24 cards, and this has 2.");
        openDecks();
        named("Continue: New deck");
        click(firstStarter().name);
        click("Go on with it");
        named("2 cards");
        click("Save");
        named("Your changes are kept until you can save them.");
        openDecks();
        named("Continue: New deck");
        click("New deck");
        click("Discard the changes");
        named("0 cards");
    }

    function test_aDraftDoesNotReplaceAnotherDeckOfItsNameUnasked() {
        own("Foo", 0);
        press("Foo");
        click("The deck");
        click("Isha");
        click("Back");
        shelf.remove("Foo");
        until(() => !shelf.has("Foo"));
        own("Foo", 1);
        openDecks();
        press("Foo");
        click("Go on with it");
        named("This deck can be played.");
        click("Save");
        named("Replace it?");
        compare(shelf.get(shelf.indexOf("Foo")).body, shelf.get(1).body);
        click("Replace");
        named("Saved");
        verify(shelf.valueOf("Foo").includes("Isha"));
    }

    function test_onlyTheDecksInSightHaveTiles() {
        const tiles = () => collect(app, item => item.champion !== undefined && item.reserve !== undefined).length;
        for (let copies = 0; copies < 60; ++copies)
            shelf.importText(`name: Many\n${shelf.get(0).body}`);
        until(() => shelf.count === shelf.builtInCount + 60);
        placed("Many");
        verify(tiles() < 30);
        click("Back");
        clickInGame("Options against bots");
        placed("Any starter deck");
        verify(tiles() < 30);
    }

    function test_cardsAreFilteredByTextCostAndKeyword() {
        const namesOf = wanted => PyramidCards.minions.filter(wanted).map(card => card.name);
        click("New deck");
        until(() => cardsShown().length === PyramidCards.minions.length);
        click("Filter");
        click("Thorns");
        compare(cardsShown(), namesOf(card => card.keywords.includes("thorns")));
        click("Thorns");
        named("Cost: All").chosen("2");
        compare(cardsShown(), namesOf(card => card.cost === 2));
        click("All");
        named("Search").text = "SPHI";
        compare(cardsShown(), ["Sphinx"]);
        named("Search").text = "dragon";
        named("No card fits all of that.");
    }

    function test_aDeckIsCopiedPastedRenamedDuplicatedAndDeleted() {
        const starter = firstStarter();
        click(`More for ${starter.name}`);
        click("Copy as text");
        compare(device.clipboard(), starter.text);
        App.copy(starter.text.replace(starter.name, "Gift"));
        click("Paste");
        press("More for Gift");
        click("Rename");
        named("Name").text = "Prize";
        keyClick(Qt.Key_Return);
        press("More for Prize");
        click("Duplicate");
        until(() => shelf.count === shelf.builtInCount + 2);
        press("More for Prize");
        click("Delete");
        named("Delete this deck?");
        click("Delete");
        until(() => shelf.count === shelf.builtInCount + 1 && !shelf.has("Prize"));
    }

    function test_aDeckGoesToAFileAndComesBack() {
        const starter = firstStarter();
        App.preferences.remember("lastFolder", String(device.file("")));
        click(`More for ${starter.name}`);
        click("Export");
        saveInFileDialog("shared-deck");
        named("Saved as shared-deck.txt");
        click("Import");
        openInFileDialog("shared-deck.txt");
        until(() => shelf.count === shelf.builtInCount + 1);
        compare(shelf.get(shelf.builtInCount).body, shelf.get(0).body);
    }

    function test_aBadDeckIsRefusedWithEveryReason() {
        App.copy("3 Sfinx\n5 Asp");
        click("Paste");
        named(/Line 1: There is no card “Sfinx”\. Did you mean Sphinx\?/);
        named(/The deck has no champion\./);
        named(/Asp is in it 5 times/);
        compare(shelf.count, shelf.builtInCount);
    }

    ShelfModel {
        id: shelf

        archive: App.archive
        gameId: "pyramid"
    }
}
