import QtQuick
import "../.."
import "../../controls"
import "../../games"

// A quick match, until someone else asks for one.
Message {
    id: root

    required property string gameId

    signal departed

    title: qsTr("Finding a player…")
    detail: qsTr("Ask a friend on the same Wi-Fi or hotspot to choose %1 and then Quick match. The match starts by itself.").arg(Catalog.titleOf(gameId))

    picture: Pulse {
        anchors.fill: parent
        glyph: Icons.bolt
    }

    Button {
        width: root.buttonWidth
        focus: true
        text: qsTr("Cancel")
        onClicked: root.departed()
    }
}
