import QtQuick
import Conquer

// An opponent's name is plain text in the lobby, in every game, in its result and in the history.
RoomCase {
    id: root

    readonly property string astronaut: "👩‍🚀"

    function verifyPlain(name, where) {
        let labels = [];
        until(() => (labels = collect(app, item => item.textFormat !== undefined)).some(label => label.text.includes(name)), `the name shows in ${where}`);
        for (const label of labels) {
            compare(label.textFormat, Text.PlainText, label.text);
            verify(!label.text.includes("\x1b"), label.text);
            verify(!/[\ud800-\udfff\u200d]/.test(label.text.split(astronaut).join("")), `half a character in ${label.text}`);
        }
    }

    name: "Names"

    function test_aNameIsPlainAndWhole_data() {
        return Array.of(["dots", "Анастасия", "Анастасия"], ["bubbles", "王".repeat(21), "王".repeat(20)], ["arena", astronaut.repeat(12), astronaut.repeat(11)], ["pyramid", "<b>Kit</b>", "<b>Kit</b>"], ["tictactoe", "A\x1b[31mB", "A[31mB"]).map(([game, typed, shown]) => ({
                    tag: game,
                    typed: typed,
                    shown: shown
                }));
    }

    function test_aNameIsPlainAndWhole(data) {
        App.preferences.remember(`tutorialOffered/${data.tag}`, true);
        friend.openLobby(data.tag, data.typed, {}, 0);
        until(() => friend.phase === GameModel.Gathering);
        joinByInvite(friend.invite);
        until(() => App.game.phase === GameModel.Gathering);
        verifyPlain(data.shown, "the lobby");
        friend.lobby.start();
        until(() => App.game.phase === GameModel.Countdown || App.game.phase === GameModel.Playing);
        // Whether it has a tag depends on the fonts that are installed.
        compare(App.game.player(0).name.replace(/^#[A-Z]\d{3}\u00a0/, ""), data.shown);
        verifyPlain(data.shown, "the match");
        until(() => friend.phase === GameModel.Countdown || friend.phase === GameModel.Playing);
        friend.resign();
        named("Play again");
        verifyPlain(data.shown, "the result");
        App.game.leave();
        launch();
        click("History");
        verifyPlain(data.shown, "the history");
    }
}
