pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import ".."
import "../../.."
import "../../../controls"

// One cell of the draft. A bubble that hangs from nothing is faint.
Item {
    id: root

    required property int kind
    required property real cell
    required property bool loose

    width: cell
    height: cell
    visible: kind >= BubblesModel.None
    onKindChanged: swell.restart()

    Disc {
        centre: Qt.point(root.cell / 2, root.cell / 2)
        diameter: 0.86 * root.cell
        visible: root.kind === BubblesModel.None
        color: Theme.none
        border.color: Theme.line
        border.width: Theme.hairline
    }

    NumberAnimation on scale {
        id: swell

        running: false
        from: 0.6
        to: 1
        duration: Theme.strike
        easing.type: Easing.OutBack
    }

    Repeater {
        model: root.kind > BubblesModel.None ? 1 : 0

        Bubble {
            kind: root.kind
            cell: root.cell
            opacity: root.loose ? Theme.dimmed : 1
        }
    }
}
