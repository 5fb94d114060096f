import QtQuick
import Conquer
import "../.."
import "../../controls"

// A few words that show for a moment, between the two rows of lanes.
Box {
    id: root

    required property point centre
    property real shown: notice.text ? 1 : 0

    function say(words: string, ink: color): void {
        label.text = words;
        notice.say(words, ink);
    }

    x: Math.round(centre.x - width / 2)
    y: Math.round(centre.y - height / 2)
    width: label.width + 2 * Theme.inset
    height: 2 * Math.round(label.height / 2 + Theme.tight)
    visible: shown > 0
    scale: shown
    radius: height / 2
    color: notice.ink

    NumberTransition on shown {}

    Notice {
        id: notice

        interval: Theme.glance
    }

    Label {
        id: label

        anchors.centerIn: parent
        color: Theme.powerCore
        font.weight: Font.ExtraBold
    }
}
