import QtQuick
import Conquer

// Winding a replay of the games whose screens lag behind the match, or run ahead of it.
HistoryCase {
    id: root

    // All that a screen reader would hear.
    function reading() {
        grabImage(root);
        const isShown = item => item.visible && !item.Accessible.ignored && item.Accessible.name !== "";
        return find(app, isShown).map(item => item.Accessible.name).sort().join("\n");
    }

    name: "Winding"

    function test_itIsSilentAndTheSameFromEitherEnd_data() {
        return Array.of("arena", "pyramid").map(game => ({
                    tag: game
                }));
    }

    function test_itIsSilentAndTheSameFromEitherEnd(data) {
        App.preferences.reduceMotion = true;
        rig.addMatches(data.tag, 1);
        click("History");
        click(/^vs Kit/);
        click("Pause");
        keyClick(Qt.Key_Home);
        sounds = [];
        const middle = replay().length / 2;
        const start = reading();
        replay().seek(middle);
        const fromTheStart = reading();
        verify(fromTheStart !== start);
        keyClick(Qt.Key_End);
        keyClick(Qt.Key_Left);
        replay().seek(middle);
        compare(reading(), fromTheStart);
        compare(sounds, []);
    }
}
