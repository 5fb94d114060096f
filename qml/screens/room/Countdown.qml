import QtQuick
import Conquer
import "../.."
import "../../controls"

// Three, two, one. It is gone the moment that play begins.
Item {
    id: root

    required property GameModel game
    required property point middle
    readonly property int count: game.countdown

    function announce(): void {
        if (root.count > 0) {
            App.play("count");
            App.announce(String(root.count));
            beat.restart();
        } else if (root.game.phase === GameModel.Playing) {
            App.play("go");
            App.announce(qsTr("Go!"));
        }
    }

    visible: count > 0
    Component.onCompleted: {
        if (count > 0)
            announce();
    }
    onCountChanged: announce()

    Disc {
        centre: root.middle
        diameter: 1.6 * Theme.countdownSize
        color: Theme.accent
        border.color: Theme.powerMark
        border.width: 2 * Theme.stroke

        NumberAnimation on scale {
            id: beat

            from: 0.6
            to: 1
            duration: Theme.burst
            easing.type: Easing.OutBack
        }

        Title {
            anchors.centerIn: parent
            color: Theme.accentText
            font.pixelSize: Theme.countdownSize
            text: root.count
        }
    }
}
