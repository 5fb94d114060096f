import QtQuick
import Conquer

// What a screen reader is given to say in the games that are not played by ear. tests/speech has the others.
AppCase {
    id: root

    name: "Speech"

    function hear(pattern) {
        until(() => announcements.some(sentence => pattern.test(sentence)), `${pattern} among ${announcements}`);
    }

    function test_scoresAndTheResultAreAnnounced_data() {
        return ["Dots", "Bubbles", "Arena"].map(title => ({
                    tag: title
                }));
    }

    function test_scoresAndTheResultAreAnnounced(data) {
        App.preferences.remember("setup/arena-bot", {
            bots: 1,
            settings: {
                countdown: 0
            }
        });
        click(data.tag);
        click("Play Baron");
        until(() => App.game.phase === GameModel.Playing);
        placed("Pause");
        const scores = /^(?=.*You: \d+)(?=.*Baron: \d+)/;
        keyClick(Qt.Key_T);
        hear(scores);

        // The next come unasked, once Baron has scored.
        announcements = [];
        Array.from(collect(app, item => item.badLatency !== undefined)[0].resources).find(part => part.sayScores).interval = 100;
        hear(scores);

        App.game.resign();
        hear(/^Baron wins .*You: \d+/);
    }
}
