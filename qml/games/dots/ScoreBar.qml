import QtQuick
import Conquer
import "../.."
import "../../controls"

// How far a player is towards the target, or where there is none, how they compare with the rest.
Bar {
    required property DotsModel dots
    required property DotsSeat seat
    readonly property int score: seat?.player?.score ?? 0
    readonly property int full: dots.mode === DotsModel.Race ? dots.target : Math.max(100, ...Array.from(dots.game.players).map(player => 1.1 * player.score))

    ink: Theme.lineOf(seat?.player?.character ?? 0)
    share: score / full
    promised: (score + (seat?.pending ?? 0)) / full
}
