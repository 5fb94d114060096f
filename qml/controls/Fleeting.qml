import QtQuick
import ".."

// An effect that runs its progress from 0 to 1, and then removes itself.
Item {
    id: root

    property int duration: Theme.burst
    property real progress

    NumberAnimation on progress {
        to: 1
        duration: root.duration
        onFinished: root.destroy()
    }
}
