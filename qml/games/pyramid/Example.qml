import QtQuick
import Conquer
import "../.."
import "../../controls"

// A pyramid or two lanes on the real engine, which play a few moves over and over.
Box {
    id: root

    property bool showsLanes: false
    // Lines that are typed at once, and those that are then played out. An empty one is a rest.
    property var opening: []
    required property var lines

    anchors.fill: parent
    radius: Theme.gap
    color: Theme.well

    Accessible.ignored: true

    Recital {
        id: recital
    }

    Rehearsal {
        id: match
    }

    PyramidModel {
        id: duel

        game: match
        pace: script.next === 0 ? 0 : Theme.beat
    }

    Script {
        id: script

        rehearsal: match
        running: Theme.lively && root.visible
        interval: (root.showsLanes ? 3 : 2) * Theme.beat
        lines: root.lines
        scene: recital.scene(root.opening, {})
    }

    Board {
        id: board

        anchors.fill: parent
        duel: duel
        showsLanes: root.showsLanes
        showsPyramids: !root.showsLanes
        floor: Floor {
            width: root.width
            height: root.height
            lanes: 2
            farLanes: Qt.rect(0.12 * root.width, Theme.tight, 0.76 * root.width, Math.floor((root.height - seam) / 2 - Theme.tight))
            farPlate: Qt.rect(0.7 * root.width, 0.2 * root.height, 0, 0)
            nearPlate: Qt.rect(0.5 * root.width, 0.8 * root.height, 0, 0)
            nearHeap: Qt.rect(Theme.tight, Theme.gap, root.width - Theme.unit, root.height - 2 * Theme.gap)
            farHeap: Qt.rect(0, 0, 0, 0)
        }
    }

    Effects {
        visible: script.next > 0
        board: board
    }
}
