pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import ".."
import "../controls"
import "../games"
import "nearby"

// The ways to play with someone else, in the same place or by way of a server.
MenuScreen {
    id: root

    readonly property GameEntry entry: Catalog.find(gameId)
    readonly property BluetoothSwitch bluetooth: game.bluetooth
    readonly property real halfWidth: split || Theme.cramped && !wide ? footerWidth : Math.floor((footerWidth - Theme.gap) / 2)

    function launch(kind: string): void {
        setup.kind = kind;
        setup.launch(root.navigator);
    }

    title: qsTr("Nearby games")
    steady: true

    footer: [
        Button {
            width: root.footerWidth
            focus: true
            main: true
            glyph: Icons.bolt
            // The list has rooms of every game, and nothing else says which one this looks for.
            text: qsTr("Quick match") + (root.split ? "" : ` · ${root.entry.title}`)
            onClicked: root.launch("quick")

            Accessible.name: qsTr("Quick match")
            Accessible.description: root.entry.title
        },
        Flow {
            width: root.footerWidth
            spacing: Theme.gap

            Button {
                width: root.halfWidth
                text: qsTr("Host a game")
                onClicked: root.launch("host")
            }

            Button {
                width: root.halfWidth
                text: qsTr("Enter address")
                onClicked: root.navigator.open(`Join/${root.gameId}`)
            }
        },
        Button {
            width: root.footerWidth
            visible: root.entry.sharesScreen
            quiet: true
            glyph: Icons.split
            text: qsTr("Share this screen")
            onClicked: {
                setup.kind = "shared";
                setup.offer(root.navigator);
            }
        }
    ]

    MatchSetup {
        id: setup

        gameId: root.gameId
        kind: "quick"
    }

    Lookout {
        screen: root
    }

    Column {
        id: head

        spacing: Theme.unit

        Flow {
            width: root.innerWidth
            spacing: Theme.unit

            Chip {
                glyph: Icons.bluetooth
                ink: !root.bluetooth.on ? Theme.quietText : root.bluetooth.trouble ? Theme.gold : Theme.good
                text: qsTr("Bluetooth")
                note: !root.bluetooth.on ? qsTr("off") : root.bluetooth.trouble ? qsTr("not ready") : qsTr("on")
                onClicked: root.bluetooth.on = !root.bluetooth.on

                Accessible.role: Accessible.CheckBox
                Accessible.checked: root.bluetooth.on
            }

            Chip {
                glyph: Icons.plus
                text: qsTr("Server")
                onClicked: root.navigator.open(`AddServer/${root.gameId}`)

                Accessible.name: qsTr("Add a server")
            }
        }

        RadioTrouble {
            width: root.innerWidth
            game: root.game
        }

        OwnChoices {
            width: root.innerWidth
            navigator: root.navigator
            entry: root.entry
        }

        Repeater {
            model: root.game.servers

            ServerRow {
                width: root.innerWidth
                onClicked: root.navigator.open(`Server/${root.gameId}/${serverId}`)
            }
        }
    }

    RoomList {
        id: rooms

        width: root.innerWidth
        navigator: root.navigator
    }

    Searching {
        width: root.innerWidth
        room: root.innerHeight - head.height - Theme.gap - (rooms.visible ? rooms.height + Theme.gap : 0)
        empty: rooms.count === 0
        byRadio: root.bluetooth.on && root.bluetooth.trouble === ""
    }
}
