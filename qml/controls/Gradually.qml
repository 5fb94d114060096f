import QtQuick
import ".."

// A Repeater for a long page or a crowd. It makes its first items at once, and then in each frame as
// many as it has time for.
Pool {
    id: root

    required property int total
    property int first: 0
    property int added: 0
    readonly property bool growing: wanted < total && (parent?.visible ?? false)
    readonly property Timer pace: Timer {
        interval: Theme.instant
        running: root.growing
        repeat: true
        onTriggered: {
            const until = Date.now() + 2 * Theme.instant;
            do {
                ++root.added;
            } while (root.growing && Date.now() < until);
        }
    }

    wanted: Math.min(total, first + added)
}
