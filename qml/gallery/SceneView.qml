pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import ".."
import "../controls"

// The real screens, showing one of Scenes at this item's size.
FocusScope {
    id: root

    // If it is `unattended`, nobody will go back from it, so Home need not be built under it.
    required property var scene
    // The scenery follows the screen, as it does in the app, which would spoil a screenshot.
    property bool lags: false
    readonly property bool ready: view.item !== null
    property bool isStaged: false

    function stage(): void {
        samples.stage(root.scene.archive ?? "");
        Hotspot.forget();
        if (root.scene.hotspot)
            Hotspot.choose(root.scene.hotspot, "game night");
        shelf.gameId = "";
        shelf.gameId = root.scene.items || root.scene.draft ? root.scene.route.split("/")[1] : "";
        for (const text of Array.from(root.scene.items ?? []))
            shelf.importText(text);
        shelf.keepDraft(root.scene.draft ?? "");
        if (root.scene.match) {
            rehearsal.stage(root.scene.match);
        } else {
            rehearsal.clear();
            root.isStaged = true;
        }
    }

    clip: true
    onSceneChanged: {
        isStaged = false;
        staging.restart();
    }

    // It lets the last scene's screens go before the match under them changes.
    Timer {
        id: staging

        interval: 0
        running: true
        onTriggered: root.stage()
    }

    // A toast does not last, so it is said again and again.
    Timer {
        interval: Theme.notice - Theme.beat
        running: root.ready && Boolean(root.scene.reaction)
        repeat: true
        triggeredOnStart: true
        onTriggered: rehearsal.lobby.reacted(2 + (root.scene.match.bots?.length ?? 0), "Kit", 1, root.scene.reaction)
    }

    Binding {
        target: Theme
        property: "canvas"
        value: Qt.size(root.width, root.height)
    }

    Binding {
        target: Theme
        property: "world"
        value: (view.item as Navigator)?.world ?? ""
        when: root.ready
        restoreMode: Binding.RestoreNone
    }

    Rehearsal {
        id: rehearsal

        onSettledChanged: root.isStaged = root.isStaged || (settled && !staging.running)
    }

    SampleArchive {
        id: samples

        Component.onCompleted: record(rehearsal)
    }

    ShelfModel {
        id: shelf

        archive: samples.archive
        onRefused: sentences => console.warn(Array.from(sentences).join(" "))
    }

    Backdrop {
        anchors.fill: parent
        asynchronous: root.lags
    }

    Slot {
        id: view

        anchors.fill: parent
        focus: true
        component: root.isStaged && samples.settled ? screens : null
    }

    Part {
        x: root.width - width - Theme.unit
        y: Theme.target + Theme.unit
        file: root.scene.metered ? Qt.resolvedUrl("../Performance.qml") : ""
        given: ({
                game: rehearsal
            })
    }

    Component {
        id: screens

        Navigator {
            game: rehearsal
            archive: samples.archive
            Component.onCompleted: {
                if (root.scene.route !== "Home") {
                    if (root.scene.unattended)
                        skip("Home");
                    else
                        restore(["Home"]);
                }
                restore([root.scene.route]);
                prompts.show(root.scene.prompt ?? "");
            }

            Prompts {
                id: prompts
            }
        }
    }
}
