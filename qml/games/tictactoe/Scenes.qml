import QtQuick
import "../../gallery"

// The states of tic-tac-toe that the gallery shows.
SceneList {
    id: root

    function played(pose: string, cells: var): var {
        return {
            game: "tictactoe",
            names: ["Robin", pose === "remote" ? "Maximiliane Sonnberg" : "Kit"],
            script: cells.map((cell, turn) => `@${turn % 2} mark ${cell % 3} ${Math.floor(cell / 3)}`),
            pose: pose
        };
    }

    atParty: "my-turn"
    matches: ({
            "my-turn": played("", [0, 2, 4, 5]),
            "their-turn": played("remote", [0, 2, 4]),
            "shared-screen": played("shared", [4]),
            "won": played("", [4, 1, 0, 2, 8]),
            "drawn": played("remote", [0, 4, 1, 2, 6, 3, 5, 7, 8])
        })
}
