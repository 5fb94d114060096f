import QtQuick
import Conquer
import "qrc:/qt/qml/ConquerUi/gallery"

// Opens the gallery's scenes whose names match, at every size and in every language.
AppCase {
    id: root

    required property string pattern
    readonly property alias scenes: scenes
    readonly property alias stage: stage
    readonly property var languages: App.languages

    function init() {
        failOnWarning(/.?/);
        App.preferences.reduceMotion = true;
    }

    // Names what is wrong with the layout under an item, or gives nothing.
    function fault(view) {
        const shown = collect(view, item => item.Accessible.name !== "" && item.width > 0 && item.opacity > 0 || item.truncated === true);
        for (const item of shown) {
            const box = item.mapToItem(view, 0, 0, item.width, item.height);
            let scrolls = false;
            for (let above = item; above !== view; above = above.parent)
                scrolls = scrolls || above.interactive === true;
            const name = item.Accessible.name || item.text;
            if (box.x < -1 || box.right > view.width + 1 || !scrolls && (box.y < -1 || box.bottom > view.height + 1))
                return `${name} is outside the window`;
            if (item.truncated && !item.text.startsWith("Maximiliane"))
                return `${name} is cut short`;
            if (item.down !== undefined && item.Accessible.role === Accessible.Button && Math.min(item.width, item.height) < 44)
                return `${name} is too small to touch`;
        }
        return shown.length > 1 ? "" : "nothing is shown";
    }

    function test_everyStateFitsEverySizeInEveryLanguage_data() {
        return scenes.all.map(scene => ({
                    tag: scene.name,
                    scene: scene
                }));
    }

    function test_everyStateFitsEverySizeInEveryLanguage(data) {
        const view = createTemporaryObject(stage, root, {
            scene: data.scene,
            width: scenes.sizes[0].width,
            height: scenes.sizes[0].height
        });
        until(() => view.ready);
        view.forceActiveFocus();
        verify(root.Window.activeFocusItem.activeFocusOnTab, "a control has the focus from the start");
        // A new size costs far more than a new language, so each size is set only once.
        for (const size of Array.from(scenes.sizes)) {
            view.width = size.width;
            view.height = size.height;
            for (const language of languages) {
                App.preferences.language = language.code;
                root.Window.window.update();
                verify(waitForRendering(view, patience));
                const found = fault(view);
                compare(found, "", `${language.code} at ${size.width}x${size.height}: ${found}`);
            }
        }
    }

    Scenes {
        id: scenes

        only: root.pattern
    }

    Component {
        id: stage

        SceneView {
            width: 390
            height: 844
        }
    }
}
