import QtQuick
import Conquer
import "controls"

// The whole app: its screens, over the background.
Item {
    id: root

    readonly property bool inMatch: App.game.phase === GameModel.Countdown || App.game.phase === GameModel.Playing
    readonly property bool isAway: App.device.away
    // In a browser, the page lies over the app until a room has answered, or has been slow to.
    // The scenery waits for the answer either way.
    readonly property bool isCovered: App.device.inBrowser && (navigator.route.length === 1 || App.game.phase === GameModel.Connecting)

    Connections {
        target: root.Window.window
        enabled: !Theme.decorated && !root.isCovered

        function onFrameSwapped(): void {
            Theme.decorated = true;
            App.game.offer.look();
            App.archive.look();
        }
    }

    // It shows until the backdrop is drawn.
    Binding {
        target: root.Window.window
        property: "color"
        value: Theme.tokens.sky[0]
        restoreMode: Binding.RestoreNone
    }

    Binding {
        target: Theme
        property: "canvas"
        value: Qt.size(area.width, area.height)
    }

    Binding {
        target: Theme
        property: "world"
        value: navigator.world
        restoreMode: Binding.RestoreNone
    }

    Binding {
        target: App
        property: "music"
        value: Theme.tokens.music
        restoreMode: Binding.RestoreNone
    }

    Binding {
        target: App
        property: "musicPlaying"
        value: root.inMatch && !App.game.paused && !root.isAway
        restoreMode: Binding.RestoreNone
    }

    Binding {
        target: App.device
        property: "keepsAwake"
        value: App.game.phase !== GameModel.Idle && App.game.phase !== GameModel.Failed && !(App.game.local && (App.game.paused || !root.inMatch))
        restoreMode: Binding.RestoreNone
    }

    Binding {
        target: App.device
        property: "claimsEdges"
        value: root.inMatch && !App.game.paused && (App.game.me?.playing ?? false) && navigator.roomDepth() === navigator.route.length - 1
        restoreMode: Binding.RestoreNone
    }

    Binding {
        target: App.game
        property: "triesOut"
        value: Array.from(navigator.route).some(name => /^Page\/[^/]+\/Workshop(\/|$)/.test(name))
        restoreMode: Binding.RestoreNone
    }

    Shortcut {
        sequences: ["F11", "Alt+Return", "Ctrl+Meta+F"]
        onActivated: App.fullScreen = !App.fullScreen
    }

    Shortcut {
        sequence: "F3"
        onActivated: App.metering = !App.metering
    }

    Backdrop {
        anchors.fill: parent
        asynchronous: true
    }

    UsableArea {
        id: area

        device: App.device

        Navigator {
            id: navigator

            anchors.fill: parent
            anchors.topMargin: notices.room
            focus: true
            game: App.game
            archive: App.archive
            onRouteChanged: App.route = route
            Component.onCompleted: {
                Theme.decorated = false;
                const isFirstLaunch = String(App.route) === "Home" && !App.preferences.recall("introduced", false);
                restore(isFirstLaunch ? ["Home", "Profile//first"] : App.route);
            }
        }

        StoreNotices {
            id: notices

            anchors.fill: parent
            archive: App.archive
            servers: App.game.servers
        }

        Part {
            x: area.width - width - Theme.unit
            y: Theme.target + Theme.unit
            file: App.metering ? Qt.resolvedUrl("Performance.qml") : ""
            given: ({
                    game: App.game
                })
        }
    }

    Preloader {
        idle: (Theme.decorated || root.isCovered) && navigator.route.length === 1
    }

    Openings {
        device: App.device
        navigator: navigator
    }
}
