import QtQuick
import Conquer
import ".."
import "../controls"

MenuScreen {
    id: root

    property string complaint

    function join(): void {
        root.complaint = root.game.checkAddress(address.text);
        if (root.game.servers.isInvite(address.text)) {
            root.navigator.replace(`AddServer/${root.gameId}/${address.text.trim()}`);
        } else if (root.complaint === "") {
            App.preferences.remember("lastAddress", address.text);
            setup.launch(root.navigator);
        }
    }

    title: qsTr("Join a game")
    Component.onCompleted: address.selectAll()

    MatchSetup {
        id: setup

        gameId: root.gameId
        kind: "join"
    }

    Field {
        id: address

        width: root.innerWidth
        focus: true
        label: qsTr("The host's address or invite")
        placeholderText: qsTr("such as %1").arg("192.168.1.20")
        text: App.preferences.recall("lastAddress", "")
        inputMethodHints: Qt.ImhUrlCharactersOnly | Qt.ImhNoAutoUppercase | Qt.ImhPreferNumbers
        onTextEdited: root.complaint = ""
        onAccepted: root.join()
    }

    Caption {
        width: root.innerWidth
        leftPadding: Theme.unit
        color: root.complaint ? Theme.bad : Theme.quietText
        text: root.complaint || qsTr("Your friend sees it in the room that they have opened. You both need to be on the same Wi-Fi or hotspot, unless the room is on a server.")

        Accessible.role: root.complaint ? Accessible.AlertMessage : Accessible.StaticText
    }

    // Here, and not at the foot, so that an on-screen keyboard never hides it.
    Button {
        width: root.innerWidth
        main: true
        text: qsTr("Join")
        onClicked: root.join()
    }
}
