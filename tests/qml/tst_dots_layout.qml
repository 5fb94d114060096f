import QtQuick
import Conquer
import "qrc:/qt/qml/ConquerUi/gallery"

AppCase {
    id: root

    function init() {
        failOnWarning(/.?/);
        App.preferences.reduceMotion = true;
    }

    function stage(name, size, more) {
        app = createTemporaryObject(view, root, {
            scene: Object.assign({}, scenes.all.find(scene => scene.name === name), more),
            width: size.width,
            height: size.height
        });
        until(() => app.ready);
    }

    function boxOf(item) {
        return item.mapToItem(root, 0, 0, item.width, item.height);
    }

    function test_aToastLeavesTheConfusedCardClear_data() {
        return [Qt.size(320, 568), Qt.size(390, 844), Qt.size(568, 320), Qt.size(844, 390), Qt.size(1280, 800)].map(size => ({
                    tag: `${size.width}x${size.height}`,
                    size: size
                }));
    }

    function test_aToastLeavesTheConfusedCardClear(data) {
        stage("dots-confused", data.size, {
            reaction: "nice"
        });
        const card = placed(/^Confused!/);
        const toast = named("Kit: Nice").parent;
        verify(boxOf(card).bottom <= boxOf(toast).top, `${boxOf(card)} is above ${boxOf(toast)}`);
    }

    function test_aReplayOnASmallPhoneGivesItsWidthToTheBoard() {
        stage("dots-replay", Qt.size(320, 568), {});
        // A replay's board is disabled, and `named` looks only at what is enabled.
        const find = item => item.Accessible.name === "The board" ? item : Array.from(item.children).map(find).find(Boolean);
        until(() => find(app) !== undefined);
        grabImage(root);
        verify(find(app).width >= 280, `the board is ${find(app).width} wide`);
    }

    name: "DotsLayout"

    Scenes {
        id: scenes
    }

    Component {
        id: view

        SceneView {}
    }
}
