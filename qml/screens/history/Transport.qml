import QtQuick
import Conquer
import "../.."
import "../../controls"

// The controls of a replay: stacked, or in one row where height is scarce.
Item {
    id: root

    required property ReplayModel replay
    required property bool inRow
    readonly property bool atEnd: replay.loaded && replay.moment === replay.length
    readonly property var speeds: [0.5, 1, 2, 4]

    function verdict(): string {
        return root.replay.outcome === GameModel.Undecided ? qsTr("This match was not finished.") : Words.outcome(root.replay);
    }

    function position(): string {
        if (!root.replay.loaded)
            return "";
        if (root.replay.realTime)
            return `${Words.clock(root.replay.moment)} / ${Words.clock(root.replay.length)}`;
        return Words.fill(qsTr("Move %1 of %2"), [root.replay.move, root.replay.moveCount]);
    }

    implicitHeight: inRow ? Math.max(buttons.height, scrubber.y + scrubber.height) : buttons.y + buttons.height

    Label {
        id: status

        x: scrubber.x
        width: scrubber.width
        height: Theme.iconSize + Theme.bodyGain
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignBottom
        color: root.atEnd ? Theme.gold : Theme.quietText
        font.weight: root.atEnd ? Font.DemiBold : Font.Normal
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: Theme.boardCaptionSize
        wrapMode: Text.NoWrap
        text: root.atEnd ? root.verdict() : root.position()
    }

    Row {
        id: buttons

        x: root.inRow ? 0 : Math.round((root.width - width) / 2)
        y: root.inRow ? Math.round(scrubber.y + (scrubber.height - height) / 2) : scrubber.y + scrubber.height
        spacing: root.inRow ? Theme.unit : Theme.margin

        IconButton {
            anchors.verticalCenter: parent.verticalCenter
            glyph: Icons.stepBack
            opacity: root.replay.moment > 0 ? 1 : Theme.dimmed
            text: qsTr("Step back")
            onClicked: root.replay.stepBack()
        }

        Pressable {
            width: root.inRow ? Theme.target + Theme.tight : Theme.largeAvatarSize
            height: width
            focus: true
            radius: width / 2
            fill: Theme.accent
            text: root.replay.playing ? qsTr("Pause") : root.atEnd ? qsTr("Watch again") : qsTr("Play the replay")
            onClicked: root.replay.playing = !root.replay.playing

            face: Icon {
                path: root.replay.playing ? Icons.pause : root.atEnd ? Icons.again : Icons.play
                filled: path === Icons.play
                weight: root.replay.playing ? 4 : 2.6
                color: Theme.accentText
            }
        }

        IconButton {
            anchors.verticalCenter: parent.verticalCenter
            glyph: Icons.stepForward
            opacity: root.atEnd ? Theme.dimmed : 1
            text: qsTr("Step forward")
            onClicked: root.replay.stepForward()
        }
    }

    Scrubber {
        id: scrubber

        x: root.inRow ? buttons.width + Theme.margin : 0
        y: status.height - (root.inRow ? Theme.unit : 0)
        width: (root.inRow ? speed.x - Theme.unit : root.width) - x
        replay: root.replay
    }

    Button {
        id: speed

        x: root.width - width
        width: Theme.target + Theme.gap
        anchors.verticalCenter: buttons.verticalCenter
        horizontalPadding: 0
        quiet: true
        wraps: false
        outline: Theme.line
        text: root.replay.speed.toLocaleString(Words.locale, "g", 2) + "×"
        onClicked: root.replay.speed = root.speeds.find(next => next > root.replay.speed) ?? root.speeds[0]

        Accessible.name: qsTr("Speed: %1").arg(text)
    }
}
