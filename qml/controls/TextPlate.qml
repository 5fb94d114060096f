import QtQuick
import ".."

// Put it in a centred Label that lies straight on the scenery. It is a small Panel behind the words.
Panel {
    readonly property Text label: parent as Text
    readonly property real spare: label.height - label.topPadding - label.bottomPadding - label.contentHeight

    anchors.horizontalCenter: parent.horizontalCenter
    y: Math.round(label.topPadding + spare * (label.verticalAlignment === Text.AlignVCenter ? 0.5 : label.verticalAlignment === Text.AlignBottom ? 1 : 0) - Theme.tight)
    z: -1
    width: Math.ceil(label.contentWidth + 3 * Theme.unit)
    height: Math.ceil(label.contentHeight + Theme.unit)
    visible: label.text !== ""
    radius: Math.min(height / 2, Theme.radius)
}
