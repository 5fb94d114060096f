import QtQuick
import Conquer
import "../.."
import "../../controls"

// What a pickup looks like. Each kind has an outline and a mark of its own, as well as a colour.
Item {
    id: root

    required property int kind
    required property real diameter
    readonly property color ink: Theme.pieces[kind]
    readonly property string dollar: "M16.5 7.5 C15 5 7.5 5 7.5 8.8 C7.5 13 16.5 11 16.5 15.2 C16.5 19 9 19 7.2 16.3 M12 2.5 V21.5"
    readonly property string gem: "M10 1 Q12 -1 14 1 L23 10 Q25 12 23 14 L14 23 Q12 25 10 23 L1 14 Q-1 12 1 10 Z"

    // In fours, which are whole pixels on a screen that is scaled by quarters, so that it stays sharp.
    width: 4 * Math.round(0.425 * diameter)
    height: width

    Rectangle {
        anchors.fill: parent
        radius: width / 2
        color: Qt.alpha(root.ink, 0.13)
    }

    Rectangle {
        anchors.centerIn: parent
        width: 2 * Math.round((root.kind === ArenaModel.Food ? 0.52 : 0.48) * root.diameter)
        height: width
        visible: root.kind !== ArenaModel.Speed
        radius: root.kind === ArenaModel.Food ? width / 2 : Math.round(width / 4)
        color: root.ink
    }

    Icon {
        anchors.centerIn: parent
        visible: root.kind === ArenaModel.Speed
        size: 1.2 * root.diameter
        filled: true
        path: root.gem
        color: root.ink
    }

    Icon {
        anchors.centerIn: parent
        anchors.alignWhenCentered: false
        size: (root.kind === ArenaModel.Food ? 0.46 : 0.7) * root.diameter
        filled: root.kind !== ArenaModel.Money
        weight: 3
        path: [Theme.pieceShapes[0], root.dollar, Icons.bolt][root.kind]
        color: root.kind === ArenaModel.Food ? Theme.pieceMark : Qt.alpha(Theme.powerCore, 0.75)
    }
}
