import QtQuick
import Conquer
import ".."
import "../controls"
import "../games"
import "nearby"

// One server: its rooms, its queue, and a room of one's own there. The variant is its id, and
// "ID/open" asks for the new room at once.
MenuScreen {
    id: root

    // A browser has no Home, and so chooses the game here.
    property string played: gameId
    readonly property GameEntry entry: Catalog.find(played)
    readonly property ServerList servers: game.servers
    readonly property string serverId: variant.split("/")[0]
    // The row as it last was, since an announced server that falls silent has none.
    property var server: ({})
    readonly property bool isTrusted: server.condition !== ServerList.KeyChanged

    function follow(): void {
        const row = root.servers.get(root.serverId);
        root.server = Object.keys(row).length > 0 ? row : Object.assign({}, root.server, {
            condition: ServerList.Unreachable
        });
    }

    function launch(kind: string): void {
        setup.kind = kind;
        setup.launch(root.navigator);
    }

    title: server.name ?? serverId
    world: entry.name
    steady: true
    Component.onCompleted: follow()

    footer: [
        Button {
            width: root.footerWidth
            visible: root.isTrusted
            focus: visible
            main: true
            glyph: Icons.bolt
            text: qsTr("Find an opponent")
            onClicked: {
                card.complaint = root.servers.choose(root.server.invite ?? root.serverId);
                root.launch("queue");
            }
        },
        Button {
            width: root.footerWidth
            visible: root.isTrusted
            text: qsTr("Open a room")
            onClicked: prompt.ask()
        },
        Button {
            width: root.footerWidth
            visible: !root.isTrusted && !App.device.inBrowser
            focus: visible
            glyph: Icons.key
            text: qsTr("See the new key")
            onClicked: root.navigator.replace(`AddServer/${root.gameId}/${root.serverId}`)
        }
    ]

    Lookout {
        screen: root

        Connections {
            target: root.servers
            enabled: !root.isDismissed

            function onChanged(): void {
                root.follow();
            }
        }

        // A name that is taken is mended where it was typed.
        Connections {
            target: root.game
            enabled: !root.isDismissed

            function onPhaseChanged(): void {
                if (root.game.phase !== GameModel.Failed || root.game.remedy !== GameModel.OtherName)
                    return;
                root.navigator.backTo(root.depth + 1);
                prompt.ask();
                prompt.complaint = root.game.problem;
                root.game.leave();
            }
        }

        MatchSetup {
            id: setup

            gameId: root.played
            kind: "queue"
        }

        // Not at once, because a screen takes the focus as it opens.
        Timer {
            interval: 0
            running: root.variant.endsWith("/open")
            onTriggered: prompt.ask()
        }

        RoomPrompt {
            id: prompt

            servers: root.servers
            invite: root.server.invite ?? root.serverId
            onChosen: root.launch("order")
        }

        Question {
            id: removal

            title: qsTr("Remove %1?").arg(root.title)
            detail: qsTr("Its rooms leave your list, and its key is forgotten.")
            yes: qsTr("Remove")
            onAccepted: {
                card.complaint = root.servers.remove(root.serverId);
                if (card.complaint === "")
                    root.navigator.back();
            }
        }
    }

    Column {
        id: head

        spacing: Theme.unit

        ServerCard {
            id: card

            width: root.innerWidth
            server: root.server
            onRemoved: removal.ask()
        }

        Button {
            width: root.innerWidth
            visible: root.server.own === false
            quiet: true
            glyph: Icons.plus
            text: qsTr("Add to my servers")
            onClicked: card.complaint = root.servers.keep(root.serverId)
        }

        GameChoice {
            width: root.innerWidth
            visible: App.device.inBrowser
            value: root.entry.name
            onChosen: value => root.played = value
        }

        OwnChoices {
            width: root.innerWidth
            visible: root.isTrusted
            navigator: root.navigator
            entry: root.entry
        }
    }

    RoomList {
        id: rooms

        width: root.innerWidth
        navigator: root.navigator
        serverId: root.serverId
    }

    Item {
        width: root.innerWidth
        height: Math.max(vacant.height, root.innerHeight - head.height - Theme.gap)
        visible: rooms.count === 0 && root.server.condition === ServerList.Reachable

        Label {
            id: vacant

            anchors.centerIn: parent
            width: parent.width - 2 * Theme.margin
            horizontalAlignment: Text.AlignHCenter
            color: Theme.quietText
            text: qsTr("No room is open here yet. Open one, or find an opponent for %1.").arg(root.entry.title)
        }
    }
}
