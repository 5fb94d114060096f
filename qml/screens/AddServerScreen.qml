import QtQuick
import Conquer
import ".."
import "../controls"

// Adds a server, or takes a known one's new key. A variant is an address to try at once.
MenuScreen {
    id: root

    readonly property bool doubts: probe.newKey !== ""

    title: doubts ? qsTr("A new key") : qsTr("Add a server")
    onDoubtsChanged: (doubts ? retreat : address).forceActiveFocus()
    Component.onCompleted: {
        if (variant !== "")
            probe.add(variant);
    }

    ServerProbe {
        id: probe

        servers: root.game.servers
        onAdded: serverId => {
            if (root.isCurrent)
                root.navigator.replace(`Server/${root.gameId}/${serverId}`);
        }
    }

    Field {
        id: address

        width: root.innerWidth
        visible: !root.doubts
        focus: true
        label: qsTr("The server's address or invite")
        placeholderText: qsTr("such as %1").arg("club.example")
        text: root.variant
        inputMethodHints: Qt.ImhUrlCharactersOnly | Qt.ImhNoAutoUppercase
        onTextEdited: probe.cancel()
        Keys.onReturnPressed: probe.add(text)
        Keys.onEnterPressed: probe.add(text)
    }

    Label {
        width: root.innerWidth
        height: Math.max(implicitHeight, 4 * Theme.captionSize)
        fontSizeMode: Text.FixedSize
        leftPadding: Theme.unit
        elide: Text.ElideNone
        color: probe.problem ? Theme.bad : Theme.quietText
        font.pixelSize: root.doubts ? Theme.bodySize : Theme.captionSize
        font.weight: Font.Medium
        text: probe.asking ? qsTr("Connecting…") : probe.problem || qsTr("Whoever runs the server has it. Add it once, and its rooms show beside the nearby ones.")

        Accessible.role: probe.problem ? Accessible.AlertMessage : Accessible.StaticText
    }

    // Here, and not at the foot, so that an on-screen keyboard never hides it.
    Button {
        width: root.innerWidth
        visible: !root.doubts
        main: true
        text: qsTr("Add")
        onClicked: probe.add(address.text)
    }

    Card {
        width: root.innerWidth
        height: facts.height + 2 * Theme.gap
        visible: root.doubts
        radius: Theme.radius

        Column {
            id: facts

            x: Theme.gap
            y: Theme.gap
            width: parent.width - 2 * x
            spacing: Theme.unit

            Caption {
                width: parent.width
                text: qsTr("Trust it only if whoever runs the server confirms this key. Their invite has it after “key=”.")
            }

            Label {
                width: parent.width
                color: Theme.gold
                font.weight: Font.DemiBold
                wrapMode: Text.WrapAnywhere
                text: probe.newKey
            }
        }
    }

    Button {
        id: retreat

        width: root.innerWidth
        visible: root.doubts
        main: true
        text: qsTr("Keep the old key")
        onClicked: root.goBack()
    }

    Button {
        width: root.innerWidth
        visible: root.doubts
        text: qsTr("Trust the new key")
        onClicked: probe.trust()
    }
}
