import QtQuick
import Conquer

// A round of Arena on a party's big screen.
Board {
    id: root

    required property GameModel game

    leastScale: 0
    arena: ArenaModel {
        game: root.game
    }
}
