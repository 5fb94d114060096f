import QtQuick
import "../games"

// Every screen and state. A scene has a name, a route, and perhaps a match to stage behind it.
QtObject {
    id: root

    readonly property list<size> sizes: [Qt.size(320, 568), Qt.size(390, 844), Qt.size(844, 390), Qt.size(820, 1180), Qt.size(1920, 1080)]
    readonly property string flagship: Catalog.games[0].name
    readonly property var all: [
        screen("home", "Home"),
        screen("friend", `Friend/${flagship}`),
        screen("join", `Join/${flagship}`),
        screen("settings", "Settings"),
        room("connecting", "Room", ["Robin"], "connecting"),
        room("error", "Room", ["Robin"], "failed"),
        room("empty-room", "Room", ["Robin"], "gathering"),
        room("filling-room", "Room", ["Robin", "Kit", "Noor"], "gathering"),
        room("menu", `Room/${flagship}/menu`, ["Robin", "Kit"], "remote"),
        ...Array.from(Catalog.games).reduce((found, entry) => found.concat(scenesOf(entry)), [])
    ]

    function screen(name: string, route: string): var {
        return {
            name: name,
            route: route
        };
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

    function scenesOf(entry: GameEntry): var {
        const id = entry.name;
        const list = Qt.createComponent(entry.part("Scenes")).createObject(root) as SceneList;
        return [
            screen(`${id}-rules`, `Rules/${id}`),
            screen(`${id}-offer`, `Offer/${id}/solo`),
            screen(`${id}-tutorial`, `Tutorial/${id}`),
            screen(`${id}-bot-setup`, `Setup/${id}/bot`),
            screen(`${id}-host-setup`, `Setup/${id}/host`),
            ...Object.keys(list.matches).map(name => Object.assign(screen(`${id}-${name}`, "Room"), {
                match: list.matches[name]
            }))
        ];
    }
}
