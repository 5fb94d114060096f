import QtQuick
import Conquer
import "../.."
import "../../controls"

// The back of a card. One that is covered lies in shadow.
Box {
    id: root

    property bool covered: false

    radius: Math.round(Math.min(0.14 * width, 1.25 * Theme.unit))
    color: covered ? Theme.cardBack : Theme.cardBackMark
    border.color: Theme.well
    border.width: Theme.hairline

    Box {
        anchors.fill: parent
        anchors.margins: Math.round(0.1 * root.width)
        visible: root.width > 4 * Theme.unit
        radius: root.radius / 2
        color: Theme.none
        border.color: Qt.alpha(emblem.color, Theme.dimmed)
        border.width: Theme.hairline
    }

    Icon {
        id: emblem

        anchors.centerIn: parent
        // Into the part that the cards above leave in sight.
        anchors.verticalCenterOffset: root.covered ? 0.22 * root.height : 0
        path: "M10.8 3 L0.5 20 H13.5 Z M13 3.5 L15.7 20 H23.5 Z"
        filled: true
        size: (root.covered ? 0.36 : 0.46) * root.width
        color: root.covered ? Theme.cardBackMark : Theme.pieces[3]
    }
}
