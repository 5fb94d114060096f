import QtQuick
import Conquer
import "../.."

// Tints what it lies on while an effect lasts.
Box {
    required property bool active

    opacity: active ? 1 : 0
    visible: opacity > 0

    Behavior on opacity {
        NumberAnimation {
            duration: Theme.feedback
        }
    }
}
