import QtQuick
import "../.."

// A number moves to its new value, or jumps there under Reduce motion.
Behavior {
    id: root

    property int duration: Theme.transition

    enabled: !Theme.still

    NumberAnimation {
        duration: root.duration
        easing.type: Easing.OutCubic
    }
}
