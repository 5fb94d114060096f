pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import ".."
import "../controls"

// conquer --gallery: pick a scene, a size, a theme and a size of text. It is a designers' tool, and stays in English.
Rectangle {
    id: root

    property alias only: scenes.only
    // Kept in the route, so that a reload comes back to the same scene.
    readonly property var picked: App.route.length === 3 ? App.route : ["home", "1", "dark"]
    readonly property size frame: scenes.sizes[Number(picked[1])]

    function pick(place: int, value: string): void {
        App.route = Array.from(root.picked).map((held, at) => at === place ? value : held);
    }

    function step(by: int): void {
        const at = scenes.all.findIndex(scene => scene.name === root.picked[0]);
        root.pick(0, scenes.all[(at + by + scenes.all.length) % scenes.all.length]?.name ?? "");
    }

    color: Theme.well

    // Shortcuts, because the keys belong to the scene that is shown.
    Shortcut {
        sequence: "PgDown"
        onActivated: root.step(1)
    }

    Shortcut {
        sequence: "PgUp"
        onActivated: root.step(-1)
    }

    Binding {
        target: Theme
        property: "dark"
        value: root.picked[2] === "dark"
    }

    Scenes {
        id: scenes
    }

    // The theme scales with the scene that is shown, and the gallery's own controls should not.
    Item {
        id: chrome

        readonly property real zoom: Theme.zoom * Theme.growth

        width: root.width * zoom
        height: root.height * zoom
        scale: 1 / zoom
        transformOrigin: Item.TopLeft

        Scroller {
            id: list

            width: 0.85 * Theme.panelWidth * Theme.growth
            height: chrome.height
            spacing: 0

            Repeater {
                model: scenes.all

                Button {
                    required property var modelData

                    width: list.innerWidth
                    slim: true
                    quiet: !main
                    main: modelData.name === root.picked[0]
                    text: modelData.name
                    onClicked: root.pick(0, modelData.name)
                }
            }
        }

        Row {
            id: options

            x: list.width
            y: Theme.unit
            width: chrome.width - x - Theme.margin
            spacing: Theme.unit

            Choice {
                width: 0.55 * options.width
                wraps: false
                label: "Size"
                values: Array.from(scenes.sizes).map((size, at) => String(at))
                names: Array.from(scenes.sizes).map(size => `${size.width}×${size.height}`)
                value: root.picked[1]
                onChosen: value => root.pick(1, value)
            }

            Choice {
                width: 0.22 * options.width
                wraps: false
                label: "Theme"
                values: ["dark", "light"]
                value: root.picked[2]
                onChosen: value => root.pick(2, value)
            }

            Choice {
                width: options.width - x
                wraps: false
                label: "Text %"
                values: ["100", "150", "200"]
                value: String(100 * App.device.textScale)
                onChosen: value => App.device.textScale = Number(value) / 100
            }
        }

        Item {
            id: stand

            x: options.x
            y: options.y + options.height + Theme.margin
            width: options.width
            height: chrome.height - y - Theme.margin

            Rectangle {
                anchors.centerIn: parent
                width: preview.width * preview.scale + 2 * border.width
                height: preview.height * preview.scale + 2 * border.width
                color: Theme.line
                border.color: Theme.line
                border.width: Theme.stroke
            }

            SceneView {
                id: preview

                anchors.centerIn: parent
                width: root.frame.width
                height: root.frame.height
                scale: Math.min(chrome.zoom, stand.width / width, stand.height / height)
                // Drawn at its true size, and then shrunk as a picture, except where that is misplaced.
                layer.enabled: GraphicsInfo.api !== GraphicsInfo.Software || Screen.devicePixelRatio === 1
                clip: true
                layer.smooth: true
                scene: scenes.all.find(scene => scene.name === root.picked[0]) ?? scenes.all[0] ?? scenes.every[0]
            }
        }
    }
}
