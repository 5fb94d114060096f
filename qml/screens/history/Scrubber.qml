import QtQuick
import QtQuick.Templates as T
import Conquer
import "../.."
import "../../controls"

// Where a replay is, and a handle to drag it by. It holds still for as long as it is held.
T.Slider {
    id: root

    required property ReplayModel replay
    property bool wasPlaying: false

    implicitHeight: Theme.target
    value: replay.moment / Math.max(1, replay.length)
    stepSize: replay.realTime ? 0 : 1 / Math.max(1, replay.moveCount)
    snapMode: T.Slider.SnapAlways
    // The screen's own keys step, from whichever control has the focus.
    focusPolicy: Qt.NoFocus
    onMoved: replay.seek(Math.round(value * replay.length))
    onPressedChanged: {
        if (pressed)
            wasPlaying = replay.playing;
        replay.playing = !pressed && wasPlaying && replay.moment < replay.length;
    }

    Accessible.name: qsTr("Position")

    background: Item {
        Bar {
            x: (Theme.iconSize - height) / 2
            width: parent.width - 2 * x
            anchors.verticalCenter: parent.verticalCenter
            ink: Theme.accent
            share: root.position
            duration: 0
        }
    }

    handle: Box {
        x: Math.round(root.visualPosition * (root.availableWidth - width))
        y: (root.height - height) / 2
        width: Theme.iconSize
        height: width
        radius: width / 2
        color: Theme.text
    }
}
