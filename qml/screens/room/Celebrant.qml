import QtQuick
import Conquer
import "../.."
import "../../controls"

// A player as the match has left them. The winner is crowned, shines and cheers.
Character {
    id: root

    required property GameModel game
    required property PlayerModel player
    readonly property bool hasWon: player === game.winner
    readonly property int place: Words.placeOf(player, game)

    character: player.character
    crowned: hasWon
    mood: hasWon ? "cheer" : !game.winner && game.outcome !== GameModel.Loss ? "calm" : place === game.playerCount ? "dizzy" : place <= 3 ? "cheer" : "fret"
    alive: true

    Rays {
        x: Math.round((root.width - width) / 2)
        y: Math.round(Cast.bodyMiddle * root.height - height / 2)
        z: -1
        visible: root.hasWon
        size: visible ? 2.8 * root.size : 0
        ink: Theme.dark ? Theme.accent : Theme.powerMark
    }

    Timer {
        interval: Theme.glance
        running: root.hasWon && Theme.lively
        repeat: true
        triggeredOnStart: true
        onTriggered: root.react("cheer")
    }
}
