import QtQuick
import "../../gallery"

// The states of Pyramid that the gallery shows. Recital explains how the turns are written.
SceneList {
    id: root

    readonly property Recital recital: Recital {}
    readonly property var battle: [...recital.opening, "g1", "g3", "g24", "g05", "g35", "g2", "g."]
    readonly property var rout: [...recital.opening, "g1", "", "g24", "", "", "", "", "", ""]
    readonly property string draft: "Champion: Khef\n3 Scarab\n2 Mason\n3 Tortoise\n2 Cactus\n3 Sentinel\n2 Obelisk\n1 Hippo\n1 Colossus"

    function played(pose: string, turns: var, extra: var, settings: var): var {
        return root.recital.scene([...root.recital.lines(turns), ...extra], {
            names: ["Robin", pose === "remote" ? "Maximiliane Sonnberg" : "Kit"],
            pose: pose,
            settings: settings
        });
    }

    atParty: "battle"
    matches: ({
            "first-turn": played("", [], [], {}),
            "battle": played("", battle, [], {}),
            "fan": played("remote", [...battle.slice(0, -1), "."], ["arrange fan"], {}),
            "their-turn": played("remote", [...battle.slice(0, -2), "g23."], ["@1 arrange funnel"], {}),
            "watching": played("watching", battle, [], {}),
            "paused": played("paused", battle, [], {}),
            "won": played("", rout, [], {
                health: "10"
            }),
            "resigned": played("remote", battle, ["resign"], {}),
            "lobby": played("lobby", [], [], {})
        })
    pages: ({
            "workshop": {
                route: "Page/pyramid/Workshop",
                items: [`name: Desert Watch\n${recital.deck}`],
                draft: draft
            },
            "builder": "Page/pyramid/Builder/Noon Raid",
            "builder-draft": {
                route: "Page/pyramid/Builder",
                draft: draft
            }
        })
}
