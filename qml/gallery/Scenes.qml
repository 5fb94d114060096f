import QtQuick
import ".."
import "../games"

// Every screen and state. A scene has a name, a route, and perhaps a match to stage behind it.
QtObject {
    id: root

    readonly property list<size> sizes: [Qt.size(320, 568), Qt.size(390, 844), Qt.size(844, 390), Qt.size(820, 1180), Qt.size(1920, 1080)]
    readonly property string flagship: Catalog.games[0].name
    readonly property GameEntry roomiest: Array.from(Catalog.games).reduce((most, entry) => entry.maxPlayers > most.maxPlayers ? entry : most)
    readonly property list<string> guests: ["Robin", "Kit", "Noor", "Sam", "Eli", "Fay", "Gus", "Hana", "Ivo", "Juno", "Lena", "Milo", "Nia", "Otto", "Pia", "Maximiliane"]
    // A regular expression, for the names of the scenes that are wanted.
    property string only
    readonly property var all: every.filter(scene => RegExp(root.only).test(scene.name))
    readonly property var every: [
        screen("home", "Home"),
        screen("welcome", "Profile//first"),
        room("dress", "Profile", ["Robin", "Kit", "Noor"], "lobby"),
        room("rejoin", "Home", ["Robin"], "rejoin"),
        stored("continue", "Home", "unfinished"),
        stored("history", "History", "played"),
        stored("history-records", "History//records", "played"),
        stored("history-clear", "History//clear", "played"),
        screen("history-empty", "History"),
        stored("history-repaired", "History", "damaged"),
        stored("history-error", "History", "newer"),
        stored("replay-end", `Replay/${flagship}/1@1`, "played"),
        screen("replay-error", `Replay/${flagship}/1`),
        asking(room("ask", "Room", ["Robin", "Kit"], "")),
        screen("nearby-empty", `Nearby/${flagship}`),
        room("nearby", `Nearby/${flagship}`, ["Robin"], "nearby"),
        screen("join", `Join/${flagship}`),
        room("nearby-server", `Nearby/${flagship}`, ["Robin"], "server"),
        room("nearby-servers", `Nearby/${flagship}`, ["Robin"], "servers"),
        screen("server-add", `AddServer/${flagship}`),
        screen("server-new-key", `AddServer/${flagship}/school.example?key=a2V5IHRoYXQgaXMgbmV3LCBhbmQgb2Ygbm9ib2R5ISE`),
        server("server", "club.example:27460"),
        server("server-open-room", "club.example:27460/open"),
        server("server-announced", "192.168.1.9:27460"),
        server("server-unreachable", "family.example:27460"),
        server("server-key-changed", "school.example:27460"),
        room("server-invite", "Room", ["Robin"], "serverInvite"),
        room("server-queue", "Room", ["Robin"], "queue"),
        room("server-room", "Room", ["Robin", "Kit"], "serverRoom"),
        room("server-full", "Room", ["Robin"], "serverFull"),
        room("server-other-key", "Room", ["Robin"], "otherKey"),
        room("bluetooth-off", `Nearby/${flagship}`, ["Robin"], "adapterOff"),
        room("bluetooth-cannot-host", "Room", ["Robin"], "cannotHost"),
        room("bluetooth-lagging", "Room", ["Robin", "Kit", "Noor"], "lagging"),
        screen("settings", "Settings"),
        room("connecting", "Room", ["Robin"], "connecting"),
        room("error", "Room", ["Robin"], "failed"),
        room("room-code", "Room", ["Robin"], "code"),
        room("room-afar", "Room", ["Robin"], "afar"),
        room("room-full", "Room", ["Robin"], "full"),
        room("quick-match", "Room", ["Robin"], "quick"),
        room("empty-room", "Room", ["Robin"], "lobby"),
        room("many-networks", "Room", ["Robin"], "networks"),
        Object.assign(room("hotspot", "Room", ["Robin", "Kit"], "lobby"), {
            hotspot: "Robin's laptop"
        }),
        room("filling-room", "Room", ["Robin", "Kit", "Noor"], "gathering"),
        withBot(room("busy-room", "Room", ["Robin", "Kit", "Maximiliane Sonnberg", "Zap"], "lobby")),
        withReaction(withBot(room("guest-room", "Room", ["Robin", "Kit", "Zap"], "guest"))),
        room("guest-of-three", "Room", ["Robin", "Kit", "Noor"], "guest"),
        room("spectator-room", "Room", ["Noor", "Kit"], "spectator"),
        room("removed", "Room", ["Robin", "Kit"], "removed"),
        room("newcomer-waits", "Room", ["Robin"], "asking"),
        room("newcomer-in-lobby", "Room", ["Robin", "Kit"], "asked"),
        room("newcomer-in-match", "Room", ["Robin", "Kit"], "askedInMatch"),
        room("newcomer-in-menu", `Room/${flagship}/menu`, ["Robin", "Kit"], "askedInMatch"),
        room("no-result", "Room", ["Robin", "Kit"], "void"),
        room("move-clock", "Room", ["Robin", "Kit"], "timed"),
        withReaction(room("reaction", "Room", ["Robin", "Kit"], "remote")),
        room("watching", "Room", ["Noor", "Kit"], "watching"),
        withReaction(room("latecomer", "Room", ["Noor", "Kit"], "latecomer")),
        room("reconnecting", "Room", ["Robin", "Kit"], "reconnecting"),
        room("opponent-away", "Room", ["Robin", "Kit"], "waiting"),
        room("one-of-three-away", "Room", ["Robin", "Kit", "Noor"], "away"),
        room("menu", `Room/${flagship}/menu`, ["Robin", "Kit"], "remote"),
        Object.assign(room("performance", "Room", ["Robin", "Kit"], "remote"), {
            metered: true
        }),
        // A name that is written from right to left, and two that no font can draw.
        room("scripts-room", "Room", ["Robin", "שרה", "\u{50001}\u{50002}", "\u{50002}\u{50001}"], "lobby"),
        played(room("scripts-result", "Room", ["Robin", "שרה"], "rematch"), ["@1 resign"]),
        crowd("crowd-room", "lobby", roomiest.maxPlayers - 8, []),
        crowd("crowd-guest-room", "guest", roomiest.maxPlayers, []),
        crowd("crowd-result", "rematch", roomiest.maxPlayers, ["wait 600000"]),
        stored("crowd-history", "History", "crowd"),
        stored("crowd-replay", `Replay/${roomiest.name}/1@0.6`, "crowd"),
        room("home-nearby", "Home", ["Robin"], "nearby"),
        party("lobby", flagship, 1, "lobby 7"),
        party("guest-lobby", flagship, 2, "lobby 16 guest teams"),
        party("break", flagship, 2, "break 7"),
        party("break-of-16", roomiest.name, 16, "break 16 guest teams"),
        party("break-after-stand-in", flagship, 2, "break 7 guest standIn"),
        party("countdown", flagship, 2, "round 7 guest countdown"),
        party("paused", flagship, 2, "round 7 paused"),
        party("stand-in", flagship, 2, "round 7 guest standIn"),
        Object.assign(party("menu", flagship, 2, "round 7"), {
            route: `Room/${flagship}/menu`
        }),
        party("podium", flagship, 2, "podium 7"),
        party("podium-of-16", flagship, 2, "podium 16 guest teams"),
        screen("party-rules", "Rules/party"),
        stored("party-history", "History", "party"),
        stored("party-record", "PastParty//3", "party"),
        ...Array.of("name", "replace", "question", "refusal").map(prompt => Object.assign(screen(`prompt-${prompt}`, "Home"), {
                prompt: prompt
            })),
        ...Array.from(Catalog.games).reduce((found, entry) => found.concat(scenesOf(entry)), [])
    ]

    function screen(name: string, route: string): var {
        return {
            name: name,
            route: route
        };
    }

    // SampleArchive.stage says what the store then holds.
    function stored(name: string, route: string, pose: string): var {
        return Object.assign(screen(name, route), {
            archive: pose
        });
    }

    function asking(scene: var): var {
        scene.archive = "ask";
        scene.match.bots = ["hard", "medium"];
        scene.match.script = ["wait 600000"];
        return scene;
    }

    function room(name: string, route: string, names: var, pose: string): var {
        return {
            name: name,
            route: route,
            match: {
                game: root.flagship,
                names: names,
                pose: pose
            }
        };
    }

    function server(name: string, variant: string): var {
        return room(name, `Server/${root.flagship}/${variant}`, ["Robin"], "servers");
    }

    function crowd(name: string, pose: string, seats: int, script: var): var {
        const scene = room(name, "Room", ["Robin", "Kit"], pose);
        Object.assign(scene.match, {
            game: root.roomiest.name,
            crowd: seats,
            settings: {
                target: 8
            },
            script: script
        });
        return scene;
    }

    // So many of its people play one match, which stands for each of its tables.
    function party(name: string, gameId: string, seats: int, pose: string): var {
        return inGame(gameId, room(`party-${name}`, "Room", Array.from(root.guests).slice(0, seats), `party ${pose}`));
    }

    function played(scene: var, script: var): var {
        scene.match.script = script;
        return scene;
    }

    function inGame(gameId: string, scene: var): var {
        scene.match.game = gameId;
        return scene;
    }

    function withBot(scene: var): var {
        scene.match.bots = ["medium"];
        return scene;
    }

    function withReaction(scene: var): var {
        scene.reaction = "nice";
        return scene;
    }

    function scenesOf(entry: GameEntry): var {
        const id = entry.name;
        const list = Qt.createComponent(entry.part("Scenes")).createObject(root) as SceneList;
        const pages = Object.assign({}, ...["Solo", "Workshop"].filter(file => entry.has(file)).map(file => ({
                        [file.toLowerCase()]: `Page/${id}/${file}`
                    })), list?.pages ?? {});
        return [
            screen(`${id}-rules`, `Rules/${id}`),
            stored(`${id}-opponents`, `Game/${id}`, "played"),
            ...(entry.has("Tutorial") ? [screen(`${id}-offer`, `Offer/${id}/solo`), screen(`${id}-tutorial`, `Tutorial/${id}`)] : []),
            stored(`${id}-replay`, `Replay/${id}/${Array.from(Catalog.games).indexOf(entry) + 1}@0.6`, "played"),
            inGame(id, room(`${id}-time-running-out`, "Room", ["Robin", "Kit"], "late")),
            ...(list?.atParty ? [["party-round", "guest"], ["party-try-out", "guest", "tryOut"], ["big-screen", "screen"]] : []).map(([name, role, stage]) => Object.assign(screen(`${id}-${name}`, "Room"), {
                    match: Object.assign({}, list.matches[list.atParty], {
                        pose: `party ${stage ?? "round"} ${entry.maxPlayers > Words.crowd ? list.matches[list.atParty].names.length : 16} ${role}`
                    })
                })),
            screen(`${id}-bot-setup`, `Setup/${id}/bot`),
            ...(entry.has("Choices") ? [screen(`${id}-choices`, `Choices/${id}`), screen(`${id}-nearby`, `Nearby/${id}`)] : []),
            ...Object.keys(pages).map(name => Object.assign(screen(`${id}-${name}`, pages[name].route ?? pages[name]), pages[name].route ? pages[name] : {})),
            ...Object.keys(list?.matches ?? {}).map(name => Object.assign(screen(`${id}-${name}`, "Room"), {
                match: list.matches[name]
            }))
        ];
    }
}
