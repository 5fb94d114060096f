import QtQuick
import Conquer
import "qrc:/qt/qml/ConquerUi"
import "qrc:/qt/qml/ConquerUi/gallery"

// No name changes the order of what is around it, and names without a font can be told apart.
RoomCase {
    id: root

    readonly property string sarah: "שרה"
    readonly property string sarahAsDrawn: "הרש"

    function labels() {
        return collect(app, item => item.textFormat !== undefined);
    }

    function labelWith(words) {
        let found;
        until(() => (found = labels().find(label => label.text.includes(words))) !== undefined, `${words} is on the screen`);
        return found;
    }

    function show(sceneName, names) {
        const scene = JSON.parse(JSON.stringify(scenes.every.find(scene => scene.name === sceneName)));
        scene.match.names = names;
        app.destroy();
        app = createTemporaryObject(stage, root, {
            scene: scene
        });
        until(() => app.ready);
    }

    function meet(name) {
        friend.openLobby("dots", name, {
            countdown: 0
        }, 0);
        until(() => friend.phase === GameModel.Gathering);
        joinByInvite(friend.invite);
        until(() => App.game.phase === GameModel.Gathering);
    }

    function win() {
        friend.lobby.start();
        until(() => friend.phase === GameModel.Playing);
        friend.resign();
        named("Play again");
    }

    name: "NameOrder"

    function test_aWinOfOneToNilReadsSoWhateverTheName_data() {
        return Array.of([sarah, sarahAsDrawn], ["\u2069\u202eדן\u2067", "ןד"], ["%3 %2 %1", "%3 %2 %1"]).map(([typed, drawn]) => ({
                    tag: encodeURI(typed),
                    typed: typed,
                    drawn: drawn
                }));
    }

    function test_aWinOfOneToNilReadsSoWhateverTheName(data) {
        meet(data.typed);
        const title = labelWith("'s room");
        compare(rig.asDrawn(title.text), `${data.drawn}'s room`);
        compare(title.effectiveHorizontalAlignment, Text.AlignLeft);
        win();
        compare(rig.asDrawn(labelWith("so far").text), `You lead ${data.drawn} 1–0 so far`);
        compare(rig.asDrawn(labelWith("resigned").text), `${data.drawn} resigned.`);
    }

    function test_aListKeepsItsOrderAndALevelsNameIsIsolatedToo() {
        compare(rig.asDrawn(Words.fill("%1 and %2 more", [Words.some([sarah, "דן"].map(name => App.isolated(name))), 3])), `${sarahAsDrawn}, ןד and 3 more`);
        compare(rig.asDrawn(Words.fill("“%1” 2 %2", [sarah, "%1"])), `“${sarahAsDrawn}” 2 %1`);
    }

    function test_noScreenHasANameOutsideAnIsolate_data() {
        return Array.of("guest-room", "opponent-away", "reaction", "crowd-result", "watching").map(tag => ({
                    tag: tag
                }));
    }

    function test_noScreenHasANameOutsideAnIsolate(data) {
        show(data.tag, [sarah, "דן 2"]);
        until(() => labels().some(label => /[\u0590-\u05ff]/.test(label.text)));
        for (const label of labels())
            verify(!/[\u0590-\u05ff]/.test(label.text.replace(/\u2068[^\u2069]*\u2069/g, "")), label.text);
    }

    function test_aNameWithoutAFontHasOneTagFromTheLobbyToHistory() {
        const boxes = "\u{50001}\u{50002}";
        const tagOnScreen = () => /#[A-Z]\d{3}/.exec(labelWith(boxes).text)[0];
        meet(boxes);
        const tag = tagOnScreen();
        win();
        compare(tagOnScreen(), tag);
        verify(labelWith("resigned").text.startsWith(tag));
        App.game.leave();
        launch();
        click("History");
        compare(tagOnScreen(), tag);
    }

    Scenes {
        id: scenes
    }

    Component {
        id: stage

        SceneView {
            anchors.fill: parent
        }
    }
}
