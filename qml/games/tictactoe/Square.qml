import QtQuick
import "../.."

// One square of the board. A mark that is played is drawn, after a wait, and any other is just there.
Item {
    id: root

    required property int seat
    property bool faded: false
    readonly property bool busy: drawing.running

    signal penDown

    function draw(wait: int): void {
        pause.duration = wait;
        mark.progress = 0;
        drawing.restart();
    }

    onSeatChanged: {
        if (seat < 0) {
            drawing.stop();
            mark.progress = 1;
        }
    }

    Mark {
        id: mark

        anchors.centerIn: parent
        seat: root.seat
        size: Math.round(0.56 * root.width)
        opacity: root.faded ? Theme.dimmed : 1

        Behavior on opacity {
            NumberAnimation {
                duration: Theme.transition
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
            target: mark
            property: "progress"
            to: 1
            duration: Theme.transition
            easing.type: Easing.OutQuad
        }
    }
}
