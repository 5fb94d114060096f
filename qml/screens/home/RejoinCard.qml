import QtQuick
import Conquer
import "../.."
import "../../controls"

// Offers the seat that the app had when it was killed.
FocusScope {
    id: root

    required property RejoinOffer offer

    signal accepted

    Card {
        anchors.fill: parent
        radius: height / 2
        border.color: Theme.accent
        border.width: Theme.hairline
    }

    Caption {
        x: decline.x + decline.width
        width: rejoin.x - x - Theme.unit
        anchors.verticalCenter: parent.verticalCenter
        color: Theme.text
        maximumLineCount: 3
        text: qsTr("Your seat in %1's game is held").arg(root.offer.host)
    }

    Button {
        id: rejoin

        x: root.width - width - y
        y: (root.height - height) / 2
        height: Theme.target
        horizontalPadding: 2 * Theme.unit
        focus: true
        main: true
        text: qsTr("Rejoin")
        onClicked: root.accepted()
    }

    IconButton {
        id: decline

        x: Theme.tight
        y: rejoin.y
        glyph: Icons.close
        ink: Theme.quietText
        text: qsTr("Don't rejoin")
        onClicked: root.offer.decline()
    }
}
