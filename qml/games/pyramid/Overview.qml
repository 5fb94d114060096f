import QtQuick
import Conquer
import "../.."

// A table of Pyramid on a party's big screen: the lanes, and no card that has yet to be played.
Item {
    id: root

    required property GameModel game
    // It has room to say whose side is whose.
    readonly property bool hasPlates: width > Theme.columnWidth && height > Theme.panelWidth
    readonly property real plate: hasPlates ? Theme.buttonHeight + Theme.unit : 0
    readonly property real laneHeight: Math.max(1, Math.floor(Math.min((height - Theme.unit) / 2 - plate, 0.27 * width)))

    PyramidModel {
        id: duel

        game: root.game
        pace: Theme.beat
    }

    Floor {
        id: floor

        width: root.width
        height: root.height
        farLanes: Qt.rect(0, Math.round((root.height - seam) / 2 - root.laneHeight), root.width, root.laneHeight)
        farPlate: Qt.rect(0.15 * root.width, farLanes.y - root.plate, 0.7 * root.width, Math.max(0, root.plate - Theme.unit))
        nearPlate: Qt.rect(farPlate.x, nearLanes.y + root.laneHeight + Theme.unit, farPlate.width, farPlate.height)
    }

    Plate {
        visible: root.hasPlates
        duel: duel
        side: duel.farSide
        box: floor.farPlate
    }

    Plate {
        visible: root.hasPlates
        duel: duel
        side: duel.nearSide
        box: floor.nearPlate
    }

    Board {
        id: board

        anchors.fill: parent
        duel: duel
        floor: floor
        showsPyramids: false
    }

    Effects {
        visible: root.hasPlates
        board: board
    }
}
