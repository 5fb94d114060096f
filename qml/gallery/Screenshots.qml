import QtQuick
import Conquer
import ".."

// conquer --screenshots DIR: writes NAME-WIDTHxHEIGHT-THEME.png for every scene, then quits.
Item {
    id: root

    required property ScreenshotFolder folder
    property alias only: scenes.only
    property int shot: 0
    readonly property int shotsInScene: 2 * scenes.sizes.length
    readonly property size frame: scenes.sizes[Math.floor(shot / 2) % scenes.sizes.length]

    function save(result: var): void {
        const file = `${view.scene.name}-${view.width}x${view.height}-${Theme.dark ? "dark" : "light"}.png`;
        const failure = root.folder.save(file, result.image);
        if (failure !== "") {
            console.warn(failure);
            Qt.exit(1);
        } else if (root.shot + 1 === scenes.all.length * root.shotsInScene) {
            Qt.exit(0);
        } else {
            ++root.shot;
            settle.running = view.ready;
        }
    }

    Component.onCompleted: {
        if (scenes.all.length === 0) {
            console.warn(`No scene is called anything like ${only}.`);
            Qt.exit(2);
        }
    }

    Binding {
        target: Theme
        property: "dark"
        value: root.shot % 2 === 0
    }

    Binding {
        target: Theme
        property: "still"
        value: true
    }

    Scenes {
        id: scenes
    }

    SceneView {
        id: view

        readonly property int number: root.shot / root.shotsInScene

        width: root.frame.width
        height: root.frame.height
        scene: scenes.all[number] ?? scenes.every[0]
        onReadyChanged: settle.running = ready
    }

    // Wherever the pointer happens to be, it lights no button.
    MouseArea {
        anchors.fill: view
        hoverEnabled: true
    }

    // The examples inside a scene are matches of their own, which get a moment to arrive. A view
    // that keeps pictures of its pieces needs a few frames after a change of size or theme.
    Timer {
        id: settle

        interval: root.shot % root.shotsInScene === 0 ? Theme.beat : Theme.clockStep
        onTriggered: view.grabToImage(result => root.save(result))
    }
}
