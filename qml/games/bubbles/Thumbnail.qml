import QtQuick
import Conquer
import "../.."
import "../../controls"

// A level's bubbles in a small well, with a sign if it has obstacles or a time limit.
Box {
    id: root

    required property BubblesLevel level
    required property BubblesSheet sheet

    radius: Theme.gap
    color: Theme.well

    BubblesThumbnail {
        anchors.fill: parent
        anchors.margins: Theme.tight
        anchors.bottomMargin: Theme.tight + (root.level.obstructed || root.level.timed ? Theme.smallIconSize : 0)
        level: root.level
        sheet: root.sheet
    }

    Row {
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        anchors.margins: Theme.tight

        Icon {
            size: Theme.smallIconSize
            visible: root.level.obstructed
            path: Icons.bolt
            color: Theme.quietText
        }

        Icon {
            size: Theme.smallIconSize
            visible: root.level.timed
            path: Icons.history
            color: Theme.quietText
        }
    }
}
