import QtQuick
import ".."

// An effect that shows while its progress runs from 0 to 1. Put it in a Fleetings.
Item {
    id: root

    property int duration: Theme.burst
    property real progress
    readonly property bool playing: playback.running

    function play(): void {
        playback.restart();
    }

    visible: playing

    NumberAnimation on progress {
        id: playback

        running: false
        from: 0
        to: 1
        duration: root.duration
    }
}
