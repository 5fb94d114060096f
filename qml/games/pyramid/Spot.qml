import QtQuick
import Conquer
import "../.."
import "../../controls"

// A thing on the table that can be chosen. Fingers and Keyboard do the choosing, so that a drag can
// begin on one spot and end on another.
Item {
    id: root

    property string label
    // What a Loupe shows of it: a `face` or a `champion`, or null.
    property var subject: null
    // The arrow keys stop here.
    property bool stop: true
    // What is in the hand may go here.
    property bool lit: false
    // A drag is over it.
    property bool aimed: false
    property bool hinted: false
    property real radius: Theme.unit

    signal chosen

    function centre(): point {
        return Qt.point(root.x + root.width / 2, root.y + root.height / 2);
    }

    Accessible.role: Accessible.Button
    Accessible.name: hinted ? qsTr("Suggested: %1").arg(label) : label
    Accessible.focusable: true
    Accessible.onPressAction: chosen()

    Box {
        anchors.fill: parent
        anchors.margins: -border.width / 2
        z: 2
        visible: root.lit || root.hinted
        radius: root.radius + border.width / 2
        color: Qt.alpha(border.color, root.aimed ? 0.36 : root.lit ? 0.12 : 0)
        border.color: root.hinted ? Theme.pieces[3] : Theme.good
        border.width: 2 * Math.round((root.hinted || root.aimed ? Theme.tight : Theme.stroke - 1) / 2)
    }

    HintPointer {
        visible: root.hinted
    }

    FocusRing {
        z: 2
        focused: root.activeFocus
        radius: root.radius + Theme.tight
    }
}
