import QtQuick
import ".."
import "../controls"

// The ways to play with someone in the room.
MenuScreen {
    id: root

    title: qsTr("With a friend")

    Tile {
        width: root.innerWidth
        focus: true
        main: true
        glyph: Icons.wifi
        text: qsTr("Host a game")
        detail: qsTr("Friends on your Wi-Fi join you. No internet needed.")
        onClicked: root.navigator.open(`Setup/${root.gameId}/host`)
    }

    Tile {
        width: root.innerWidth
        glyph: Icons.enter
        text: qsTr("Join a game")
        detail: qsTr("Type the address on the host's screen.")
        onClicked: root.navigator.open(`Join/${root.gameId}`)
    }

    Tile {
        width: root.innerWidth
        glyph: Icons.split
        text: qsTr("Share this screen")
        detail: qsTr("Two of you on one touch screen or keyboard.")
        onClicked: root.navigator.open(`Setup/${root.gameId}/shared`)
    }

    NameField {
        width: root.innerWidth
    }
}
