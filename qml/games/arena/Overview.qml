import QtQuick
import Conquer
import "../.."

// A round of Arena on a party's big screen.
Board {
    id: root

    required property GameModel game

    leastScale: 0
    // For the title and the standings.
    topCover: Theme.target + Theme.margin
    bottomCover: Theme.target + Theme.gap
    nameSize: crowded ? Theme.bodySize : Theme.headingSize
    tagged: !Theme.compact
    arena: ArenaModel {
        game: root.game
    }
}
