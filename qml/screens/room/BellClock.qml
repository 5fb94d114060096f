import QtQuick
import Conquer
import "../.."
import "../../controls"

// The time until a party's bell, at which whoever leads has won.
Row {
    id: root

    required property GameModel game
    readonly property int seconds: Math.max(0, game.clock.untilBell)
    readonly property color ink: seconds <= 10 ? Theme.bad : Theme.text

    spacing: Theme.tight
    onSecondsChanged: {
        if (visible && seconds > 0 && seconds <= 3)
            App.play("count");
    }

    Accessible.role: Accessible.StaticText
    Accessible.name: Words.fill(qsTr("%1: %2"), [qsTr("Time left"), time.text])

    Icon {
        anchors.verticalCenter: parent.verticalCenter
        size: Theme.smallIconSize
        path: Icons.bell
        color: root.ink
    }

    Figure {
        id: time

        size: Theme.boardBodySize
        color: root.ink
        text: Words.clock(1000 * root.seconds)

        Accessible.ignored: true
    }
}
