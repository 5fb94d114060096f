import QtQuick
import Conquer
import "../.."
import "../../controls"

// One kind of power-up on one player: its sign while it lasts, then a shield while they are safe.
Box {
    id: root

    required property string glyph
    required property bool active
    required property bool shielded
    required property color ink
    property real size: Theme.smallIconSize + Theme.tight

    width: size
    height: width
    visible: shielded
    radius: width / 2
    color: active ? ink : Theme.none

    Accessible.role: Accessible.Indicator

    Icon {
        anchors.centerIn: parent
        size: root.size * (root.active ? 0.68 : 1.15)
        weight: 2.8
        filled: !root.active
        path: root.active ? root.glyph : Icons.shield
        color: root.active ? Theme.surface : root.ink
    }

    Icon {
        anchors.centerIn: parent
        visible: !root.active
        size: 0.55 * root.size
        weight: 2.8
        path: root.glyph
        color: Theme.surface
    }
}
