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

    function large(variant: string, cells: var): var {
        const count = variant === "five" ? 15 : 9;
        return Object.assign(root.played("", []), {
            script: cells.map((cell, turn) => `@${turn % 2} mark ${cell % count} ${Math.floor(cell / count)}`),
            settings: {
                variant: variant
            }
        });
    }

    atParty: "ultimate"
    matches: ({
            "my-turn": played("", [0, 2, 4, 5]),
            "their-turn": played("remote", [0, 2, 4]),
            "shared-screen": played("shared", [4]),
            "ultimate": large("ultimate", [24, 64, 48, 54, 9, 46, 75, 74, 78, 36, 37, 31, 21, 76, 68, 42, 45, 10, 32, 16, 40, 70, 29, 7, 4, 23, 71, 33, 1, 5]),
            "five": large("five", [112, 113, 128, 97, 96, 80, 127, 129, 126, 125]),
            "won": played("", [4, 1, 0, 2, 8]),
            "drawn": played("remote", [0, 4, 1, 2, 6, 3, 5, 7, 8])
        })
}
