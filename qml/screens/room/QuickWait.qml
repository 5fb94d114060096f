import QtQuick
import "../.."
import "../../controls"

// A quick match, until someone else asks for one.
Message {
    id: root

    signal departed

    title: qsTr("Finding a player…")
    detail: qsTr("Ask a friend on the same Wi-Fi or hotspot to choose Quick match too. The match starts by itself.")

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
