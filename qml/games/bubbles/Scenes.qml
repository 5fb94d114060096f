import QtQuick
import "../../gallery"

// The states of Bubbles that the gallery shows. Rehearsal.stage says what a `match` holds.
SceneList {
    id: root

    readonly property string peaks: Array.of("name: Two towers", "tip: Land beside a dark bubble to set it off.", "shots: 40", "time: 90", "queue: YB", "obstacles: standard", "BBYYRRRRYYBB", "BYYRRSRRYYB", "GGYBBRRBBYGG", "GXBB.G.BBLG", ".GG..GG..GG.", ".Y#..P..#Y.").join("\n")
    readonly property string unfinished: peaks + "\n............\n....OC.W..."

    // Played by bots, of which the first passes for the player.
    function played(pose: string, level: string, bots: var, milliseconds: int): var {
        return {
            game: "bubbles",
            names: ["Robin", "Kit", "Noor", "Maximiliane Sonnberg"].slice(0, bots.length),
            bots: bots,
            settings: {
                level: level
            },
            script: [`wait ${milliseconds}`],
            pose: pose
        };
    }

    function typed(pose: string, level: string, names: var, lines: var): var {
        return {
            game: "bubbles",
            names: names,
            settings: {
                level: level
            },
            script: lines,
            pose: pose
        };
    }

    function designer(part: string): var {
        return {
            route: `Page/bubbles/Workshop/${part}`,
            items: [root.peaks],
            draft: root.unfinished
        };
    }

    atParty: "four-players"
    matches: ({
            "first-level": typed("", "First steps", ["Robin"], []),
            "lobby": typed("lobby", peaks, ["Robin", "Kit"], []),
            "guest-lobby": typed("guest", peaks, ["Robin", "Kit"], []),
            "specials": typed("", peaks, ["Robin"], ["wait 1000", "shoot -15", "wait 250"]),
            "duel": typed("remote", "name: Red sky\nqueue: R\nBBGRRRRGYY\nBGRRRRRGY\nYYGRRRRGBB\nY.......B", ["Robin", "Kit"], ["@1 shoot 0", "wait 900"]),
            "four-players": played("remote", "Stained glass", ["hard", "medium", "hard", "easy"], 14000),
            "out": typed("remote", `queue: ${"BYRG".repeat(5)}\nBBYYRRGG`, ["Robin", "Kit", "Noor"], "shoot 0,wait 1000,".repeat(16).split(",").filter(Boolean)),
            "cleared": played("", "Bunting", ["hard"], 600000),
            "failed": typed("", "shots: 1\nqueue: B\nRRGGGGRR", ["Robin"], ["shoot 0", "wait 2000"]),
            "duel-won": played("", "Bunting", ["hard", "easy"], 600000)
        })
    pages: ({
            "solo": {
                route: "Page/bubbles/Solo",
                items: [peaks]
            },
            "workshop": designer("paint"),
            "workshop-obstacles": designer("obstacles"),
            "workshop-rules": designer("terms"),
            "workshop-menu": designer("menu")
        })
}
