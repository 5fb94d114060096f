import QtQuick
import Conquer
import ".."
import "../controls"
import "../games"

// In a browser, the way to the screen of the server whose invite is the variant.
AppScreen {
    id: root

    readonly property GameEntry firstGame: Catalog.find("")

    Component.onCompleted: probe.add(variant)
    onIsDismissedChanged: probe.cancel()

    ServerProbe {
        id: probe

        servers: root.game.servers
        onAdded: serverId => root.navigator.replace(`Server/${root.firstGame.name}/${serverId}`)
    }

    Message {
        id: message

        anchors.fill: parent
        title: probe.problem === "" ? qsTr("Joining…") : qsTr("That didn't work")
        detail: probe.problem

        picture: Pulse {
            anchors.fill: parent
            glyph: Icons.server
        }

        Button {
            width: message.buttonWidth
            focus: true
            text: qsTr("Back")
            onClicked: root.goBack()
        }
    }
}
