import QtQuick
import Conquer
import "../.."
import "../../controls"

// The time that is left for the move that a network match is waiting for. It is dimmed for others' moves.
Row {
    id: root

    required property GameModel game
    readonly property ClockModel clock: game.clock
    readonly property PlayerModel player: game.playerCount > clock.seat ? game.player(clock.seat) : null
    readonly property bool warnsMe: clock.warns && (player?.mine ?? false)
    readonly property color ink: clock.warns ? Theme.bad : player?.mine ? Theme.text : Theme.quietText

    visible: clock.running
    spacing: Theme.tight
    onWarnsMeChanged: {
        if (warnsMe)
            App.play("refused");
    }

    Accessible.role: Accessible.StaticText
    Accessible.name: clock.sentence

    Icon {
        anchors.verticalCenter: parent.verticalCenter
        size: Theme.smallIconSize
        path: Icons.history
        color: root.ink
    }

    Caption {
        anchors.verticalCenter: parent.verticalCenter
        color: root.ink
        font.pixelSize: Math.min(Theme.captionSize, 1.3 * Theme.boardCaptionSize)
        font.weight: Font.Bold
        text: Words.clock(1000 * root.clock.seconds)

        Accessible.ignored: true
    }
}
