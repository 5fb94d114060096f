import QtQuick
import "../../gallery"

// The states of Arena that the gallery shows. Rehearsal.stage says what a `match` holds.
SceneList {
    id: root

    readonly property list<string> names: ["Robin", "Kit", "Noor", "Sam", "Maximiliane Sonnberg", "Ada", "Ben", "Cleo", "Dev", "Eli", "Fay", "Gus", "Hana", "Ivo", "Jo", "Kai", "Lea", "Mo", "Nia", "Oli", "Pia", "Quin", "Ravi", "Sue", "Tom", "Uma", "Vic", "Wen", "Xia", "Yara", "Zed", "Zoe"]

    // Played by bots, of which the first passes for the player.
    function played(pose: string, mine: string, others: string, players: int, milliseconds: int, target: int): var {
        return {
            game: "arena",
            names: Array.from(root.names).slice(0, players),
            bots: [mine, ...Array(players - 1).fill(others)],
            settings: {
                target: String(target)
            },
            script: [`wait ${milliseconds}`],
            pose: pose
        };
    }

    atParty: "party-table"
    matches: ({
            "countdown": {
                game: "arena",
                names: Array.from(names).slice(0, 4),
                pose: "countdown"
            },
            "alone": played("", "medium", "", 1, 14000, 100),
            "few-players": played("remote", "medium", "medium", 5, 30000, 50),
            "boosting": played("", "hard", "hard", 6, 9000, 100),
            "crowd": played("remote", "easy", "hard", 32, 15000, 100),
            "watching": played("watching", "hard", "medium", 8, 46000, 1000),
            "party-table": Object.assign(played("watching", "expert", "easy", 8, 86000, 1000), {
                seed: 3,
                names: ["Robin", "Kit", "Finn", "Sam", "Tom", "Max", "Cleo", "Leo"]
            }),
            "won": played("", "hard", "easy", 4, 600000, 20),
            "lost": played("remote", "easy", "hard", 12, 600000, 20)
        })
}
