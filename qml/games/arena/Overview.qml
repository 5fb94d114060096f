import QtQuick
import Conquer
import "../.."

// A round of Arena on a party's big screen.
Board {
    id: root

    required property GameModel game

    leastScale: 0
    topCover: Theme.target + Theme.gap
    bottomCover: Theme.target + Theme.unit
    arena: ArenaModel {
        game: root.game
    }
}
