pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../../.."
import "../../../controls"

// Adds and removes obstacles, and tunes the chosen one.
Column {
    id: root

    required property BubblesDraft draft
    readonly property bool hasChosen: draft.chosen >= 0
    // For each: its key in a level's text, its label, its unit, and its first, last and step.
    readonly property var dials: [["length", qsTr("Length"), "", 0.5, 8, 0.25], ["angle", qsTr("Angle"), "°", -90, 90, 5], ["sweep", qsTr("Sweep"), "", -6, 6, 0.5], ["turn", qsTr("Turning"), "°", -180, 180, 10], ["stretch", qsTr("Stretch"), "", 0, 4, 0.25], ["period", qsTr("Period"), "\u00a0s", 2, 20, 1], ["scatter", qsTr("Random height"), "", 0, 4, 0.25]]

    Row {
        id: buttons

        readonly property real share: Math.floor((root.width - Theme.target - 2 * spacing) / 2)

        spacing: Theme.unit

        Button {
            width: buttons.share - Theme.unit
            slim: true
            wraps: false
            horizontalPadding: Theme.tight
            opacity: root.draft.canAddObstacle ? 1 : Theme.dimmed
            text: qsTr("Add one")
            onClicked: root.draft.addObstacle()
        }

        Button {
            width: buttons.share + Theme.unit
            slim: true
            wraps: false
            horizontalPadding: Theme.tight
            opacity: root.draft.canAddObstacle ? 1 : Theme.dimmed
            text: qsTr("Add standard 3")
            onClicked: root.draft.addStandardObstacles()
        }

        IconButton {
            opacity: root.hasChosen ? 1 : Theme.dimmed
            outline: Theme.line
            glyph: Icons.bin
            text: qsTr("Remove the obstacle")
            onClicked: root.draft.removeObstacle()
        }
    }

    Caption {
        width: root.width
        padding: Theme.unit
        visible: !root.hasChosen
        horizontalAlignment: Text.AlignHCenter
        text: qsTr("Obstacles destroy a shot. Drag one to move it, and tap it to tune it.")
    }

    Repeater {
        model: root.dials.length

        DraftSlider {
            required property int index
            readonly property var facts: root.dials[index]

            width: root.width
            visible: root.hasChosen
            draft: root.draft
            label: facts[1]
            unit: facts[2]
            stops: range(facts[3], facts[4], facts[5])
            figure: root.draft.dials[facts[0]]
            onTurned: figure => root.draft.tune(facts[0], figure)
        }
    }
}
