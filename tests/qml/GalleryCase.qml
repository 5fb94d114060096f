import QtQuick
import Conquer
import "qrc:/qt/qml/ConquerUi/gallery"

// Opens the gallery's scenes whose names match, at every size and in every language, and
// with text at 200% where there is least room for it.
AppCase {
    id: root

    required property string pattern
    readonly property alias scenes: scenes
    readonly property alias stage: stage
    readonly property var languages: App.languages
    readonly property TextFaults textFaults: TextFaults {}
    // Each is a text scale, a size and languages. German has the longest words.
    readonly property var enlargements: rig.environment("CONQUER_ALL_TEXT_SIZES") ? Array.of(1.5, 2).reduce((all, scale) => all.concat([...Array.from(scenes.sizes), Qt.size(1000, 700), Qt.size(1280, 800)].map(size => [scale, size, ["en", "de"]])), []) : [[2, Qt.size(844, 390), ["de"]], [2, Qt.size(320, 568), ["de"]]]

    function init() {
        failOnWarning(/.?/);
        App.preferences.reduceMotion = true;
        App.device.textScale = 1;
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
            if (item.truncated && item.text !== "" && !/^(\d+\. )?Maximiliane/.test(item.text))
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
            scene: Object.assign({
                unattended: true
            }, data.scene),
            width: scenes.sizes[0].width,
            height: scenes.sizes[0].height
        });
        until(() => view.ready && collect(view, item => item.growing).length === 0);
        view.forceActiveFocus();
        verify(root.Window.activeFocusItem.activeFocusOnTab, "a control has the focus from the start");
        const codes = languages.map(language => language.code);
        // A new size costs far more than a new language, so each size is set only once.
        for (const [scale, size, spoken] of Array.from(scenes.sizes).map(size => [1, size, codes]).concat(enlargements)) {
            rig.resize(view, size);
            App.device.textScale = scale;
            // The language that is showing comes first, which saves a change.
            for (const code of [...spoken].sort((one, other) => (other === App.preferences.language) - (one === App.preferences.language))) {
                App.preferences.language = code;
                root.Window.window.update();
                verify(waitForRendering(view, patience));
                // The meter is meant to cover a part of the screen.
                const found = fault(view) || (scale > 1 && !data.scene.metered ? textFaults.under(view).join(", ") : "");
                compare(found, "", `${code} at ${size.width}x${size.height} and ${100 * scale}%: ${found}`);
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
