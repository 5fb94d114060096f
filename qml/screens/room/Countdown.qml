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
            beat.restart();
        } else if (root.game.phase === GameModel.Playing) {
            App.play("go");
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
        border.color: Theme.accentText
        border.width: Theme.stroke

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
