import QtQuick
import Conquer
import "../.."
import "../../controls"
import "../../games"

// What surrounds any game's Match.qml: the pause button, the latency, the countdown and the menu.
FocusScope {
    id: root

    required property GameModel game
    required property Navigator navigator
    property bool wantsMenu: false
    readonly property bool showsMenu: (wantsMenu || game.paused) && game.phase !== GameModel.Over
    readonly property bool isPlaying: game.me?.playing ?? false
    property bool isLeaving: false

    signal departed

    // The room goes with its host, who therefore resigns first, so that the others get their result.
    function leave(): void {
        root.isLeaving = root.isPlaying && root.game.addresses.length > 0 && root.game.phase !== GameModel.Over;
        if (root.isLeaving)
            root.game.resign();
        else
            root.departed();
    }

    function setMenu(open: bool): void {
        root.wantsMenu = open;
        root.game.setPaused(open);
    }

    onIsPlayingChanged: {
        // Only once: this screen still sees the next match while it is fading out.
        if (isLeaving) {
            isLeaving = false;
            departed();
        }
    }

    Keys.onPressed: event => {
        event.accepted = [Qt.Key_Escape, Qt.Key_Back, Qt.Key_P, Qt.Key_Pause].includes(event.key);
        if (event.accepted && !event.isAutoRepeat)
            setMenu(!showsMenu);
    }

    Item {
        anchors.fill: parent
        enabled: !root.showsMenu
        // A pause is not a chance to study the board.
        visible: !(root.game.local && menu.opacity === 1)

        Part {
            id: match

            anchors.fill: parent
            focus: !root.showsMenu
            file: Catalog.find(root.game.gameId).part("Match")
            given: ({
                    game: root.game
                })
        }

        IconButton {
            id: pause

            x: Theme.unit
            y: Theme.tight
            glyph: root.game.local ? Icons.pause : Icons.menu
            ink: Theme.quietText
            activeFocusOnTab: false
            text: root.game.local ? qsTr("Pause") : qsTr("Menu")
            onClicked: root.setMenu(true)
        }

        Row {
            anchors.right: parent.right
            anchors.rightMargin: Theme.margin
            anchors.verticalCenter: pause.verticalCenter
            visible: root.game.latency >= 0
            spacing: Theme.unit

            Rectangle {
                anchors.verticalCenter: parent.verticalCenter
                width: Theme.unit
                height: width
                radius: width / 2
                color: root.game.latency < 60 ? Theme.good : root.game.latency < 150 ? Theme.gold : Theme.bad
            }

            Caption {
                text: qsTr("%1 ms").arg(root.game.latency)

                Accessible.name: qsTr("Network delay: %1").arg(text)
            }
        }

        Countdown {
            anchors.fill: parent
            game: root.game
            middle: (match.item as MatchView)?.middle ?? Qt.point(width / 2, height / 2)
        }
    }

    Sheet {
        id: menu

        anchors.fill: parent
        open: root.showsMenu
        focus: root.showsMenu
        title: root.game.local ? qsTr("Paused") : qsTr("Menu")
        detail: root.game.local ? "" : qsTr("The match goes on. Resign to stay for another, or leave the room.")
        onOpenChanged: resume.focus = true

        Button {
            id: resume

            width: menu.firstWidth
            focus: true
            main: true
            text: qsTr("Resume")
            onClicked: root.setMenu(false)
        }

        Button {
            width: menu.buttonWidth
            visible: root.game.local
            text: qsTr("Start over")
            onClicked: root.game.retry()
        }

        Button {
            width: menu.buttonWidth
            text: qsTr("Rules")
            onClicked: root.navigator.open(`Rules/${root.game.gameId}`)
        }

        Button {
            width: menu.buttonWidth
            text: qsTr("Settings")
            onClicked: root.navigator.open("Settings")
        }

        Button {
            width: menu.buttonWidth
            visible: root.game.playerCount > 1 && !root.game.sharedDevice && root.isPlaying
            text: qsTr("Resign")
            onClicked: {
                root.game.resign();
                root.setMenu(false);
            }
        }

        Button {
            width: menu.buttonWidth
            text: qsTr("Leave")
            onClicked: root.leave()
        }
    }
}
