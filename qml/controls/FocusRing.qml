import QtQuick
import Conquer
import ".."

// Shows where the keyboard is, but only to someone who is using it.
Box {
    required property bool focused

    anchors.fill: parent
    anchors.margins: -Theme.tight
    visible: focused && App.usesKeys
    radius: Math.min(height / 2, Theme.largeRadius + Theme.tight)
    color: Theme.none
    border.color: Theme.focusRing
    border.width: Theme.stroke
}
