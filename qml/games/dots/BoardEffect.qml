import QtQuick
import "../.."

// An effect that is measured in the board's cells. It shows while its progress runs from 0 to 1.
Item {
    id: root

    required property real cell
    required property color ink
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
