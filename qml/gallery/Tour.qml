import QtQuick
import ".."
import "../controls"

// Shows every scene at each size in both themes, takes a picture of each, and then quits.
Item {
    id: root

    property list<size> sizes: scenes.sizes
    // How long a scene is given after a change of size or theme.
    property int pause: Theme.clockStep
    property alias only: scenes.only
    property int shot: 0
    readonly property int shotsInScene: 2 * sizes.length
    readonly property size frame: sizes[Math.floor(shot / 2) % sizes.length]

    // `name` is NAME-WIDTHxHEIGHT-THEME.
    signal taken(Item view, var result, string name)

    // A long list or a crowd in it has yet to get all its items.
    function isGrowing(item: Item): bool {
        return (item as Gradually)?.growing || Array.from(item.children).some(child => root.isGrowing(child));
    }

    function moveOn(result: var): void {
        root.taken(view, result, `${view.scene.name}-${view.width}x${view.height}-${Theme.dark ? "dark" : "light"}`);
        if (root.shot + 1 === scenes.all.length * root.shotsInScene) {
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
        scene: Object.assign({
            unattended: true
        }, scenes.all[number] ?? scenes.every[0])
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

        interval: root.shot % root.shotsInScene === 0 ? Math.min(Theme.beat, 4 * root.pause) : root.pause
        onTriggered: {
            if (root.isGrowing(view))
                restart();
            else
                view.grabToImage(result => root.moveOn(result));
        }
    }
}
