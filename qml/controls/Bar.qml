import QtQuick
import Conquer
import ".."

// How much of something there is, from 0 to 1, and more faintly how much there is about to be.
Box {
    id: root

    property real share: 0
    property real promised: 0
    property color ink: Theme.text
    property int duration: Theme.transition

    function lengthOf(part: real): real {
        return part <= 0 ? 0 : root.height + Math.min(1, part) * (root.width - root.height);
    }

    implicitHeight: Theme.barHeight
    radius: height / 2
    color: Theme.line

    Behavior on share {
        NumberAnimation {
            duration: root.duration
        }
    }

    Box {
        width: root.lengthOf(root.promised)
        height: root.height
        radius: root.radius
        color: root.ink
        opacity: Theme.dimmed
    }

    Box {
        width: root.lengthOf(root.share)
        height: root.height
        radius: root.radius
        color: root.ink
    }
}
