pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"

// A table of Pyramid on a party's big screen: the lanes, and no card that has yet to be played.
MatchView {
    id: root

    required property GameModel game
    // It has room to say whose side is whose.
    readonly property bool hasPlates: width > Theme.columnWidth && height > Theme.panelWidth
    readonly property real plate: hasPlates ? Theme.buttonHeight + Theme.unit : 0
    readonly property real laneHeight: Math.max(1, Math.floor(Math.min((height - Theme.unit) / 2 - plate, 0.27 * width)))

    busy: table.busy
    focus: false

    PyramidModel {
        id: table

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

    Repeater {
        model: root.hasPlates ? 2 : 0

        Plate {
            required property int index

            duel: table
            side: index === 0 ? table.farSide : table.nearSide
            box: index === 0 ? floor.farPlate : floor.nearPlate
        }
    }

    Board {
        id: lanes

        anchors.fill: parent
        duel: table
        floor: floor
        showsPyramids: false
        distant: true
    }

    Repeater {
        model: root.hasPlates ? 1 : 0

        Effects {
            board: lanes
        }
    }
}
