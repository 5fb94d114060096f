import QtQuick
import Conquer
import "qrc:/qt/qml/ConquerUi/gallery"

// The shared screens, and any game that has no suite of its own for its scenes.
GalleryCase {
    id: root

    name: "Gallery"
    pattern: rig.environment("CONQUER_SCENES") || "^(?!(dots|bubbles|arena|pyramid|tictactoe)-)"

    function test_theThreeEndingsAreWhatTheirScenesSay() {
        App.preferences.language = "en";
        for (const [name, headline] of [["dots-won", "You win!"], ["dots-lost", "Kit wins"], ["dots-drawn", "It's a draw"], ["dots-frozen", "Frozen!"], ["dots-confused", "Confused!"]]) {
            app = createTemporaryObject(stage, root, {
                scene: scenes.every.find(scene => scene.name === name)
            });
            named(headline);
            app.destroy();
        }
    }

    function test_theGalleryOpensAnyScene() {
        App.preferences.language = "en";
        app = createTemporaryObject(gallery, root);
        click("join");
        named("The host's address or invite");
    }

    Component {
        id: gallery

        Gallery {
            anchors.fill: parent
        }
    }
}
