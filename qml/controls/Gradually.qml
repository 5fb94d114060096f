import QtQuick
import ".."

// A Repeater for a long page. It makes its first items at once, and then a few in each frame.
Pool {
    id: root

    required property int total
    property int first: 0
    property int step: 3
    property int steps: 0
    readonly property Timer pace: Timer {
        interval: Theme.instant
        running: root.wanted < root.total && (root.parent?.visible ?? false)
        repeat: true
        onTriggered: ++root.steps
    }

    wanted: Math.min(total, first + step * steps)
}
