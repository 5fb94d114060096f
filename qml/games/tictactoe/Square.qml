import QtQuick
import "../.."

// One square of the board. A mark that is played is drawn, after a wait, and any other is just there.
Item {
    id: root

    required property int seat
    // Of its width, for the mark.
    property real share: 0.56
    property bool faded: false
    // The winning line has reached this square.
    property bool struck: false
    // How much of its mark has been drawn.
    property alias progress: mark.progress
    readonly property bool busy: drawing.running

    signal penDown

    function draw(wait: int): void {
        pause.duration = wait;
        root.progress = 0;
        drawing.restart();
    }

    onSeatChanged: {
        if (seat < 0) {
            drawing.stop();
            progress = 1;
        }
    }

    Mark {
        id: mark

        x: Math.round((root.width - size) / 2)
        y: x
        seat: root.seat
        size: Math.round(root.share * root.width)
        opacity: root.faded ? Theme.dimmed : 1
        scale: root.struck ? 1.15 : 1

        Behavior on opacity {
            enabled: root.visible

            NumberAnimation {
                duration: Theme.transition
            }
        }

        Behavior on scale {
            NumberAnimation {
                duration: Theme.feedback
            }
        }
    }

    SequentialAnimation {
        id: drawing

        PauseAnimation {
            id: pause
        }
        ScriptAction {
            script: root.penDown()
        }
        NumberAnimation {
            target: root
            property: "progress"
            to: 1
            duration: Theme.transition
            easing.type: Easing.OutQuad
        }
    }
}
