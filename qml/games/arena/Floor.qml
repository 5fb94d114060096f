pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."

// The floor and its walls. The mown squares are there to show speed while the camera moves.
Item {
    id: root

    required property ArenaView view
    // A hedge grows beyond the walls, to the edges of the view.
    required property bool endless
    // Of the turf's picture, which is 320 pixels of the field. In steps, for when the camera zooms.
    property int tile
    property real across: view.arena.field.width
    property real down: view.arena.field.height
    readonly property real wall: Theme.stroke
    readonly property int beyond: endless && tile > 0 ? tile * Math.ceil((Math.max(view.width - width, view.height - height, 0) + 3 * Theme.target) / tile) : 0

    width: Math.round(across * view.pixel)
    height: Math.round(down * view.pixel)

    // Each size is drawn at once, and the view goes through several as it is laid out.
    Binding on tile {
        value: 8 * Math.max(4, Math.round(40 * root.view.pixel))
        delayed: true
    }

    Behavior on across {
        enabled: root.view.arena.game.phase === GameModel.Playing

        NumberAnimation {
            duration: Theme.travel
        }
    }

    Behavior on down {
        enabled: root.view.arena.game.phase === GameModel.Playing

        NumberAnimation {
            duration: Theme.travel
        }
    }

    Connections {
        target: root.view.arena

        function onWidened(): void {
            flash.restart();
        }
    }

    Image {
        anchors.fill: parent
        fillMode: Image.Tile
        horizontalAlignment: Image.AlignLeft
        verticalAlignment: Image.AlignTop
        source: App.skin.drawing(Theme.skin, {
            layers: ["pictures/turf.svg"],
            ink: String(Theme.grass),
            sky: [String(Theme.field)]
        })
        sourceSize: Qt.size(root.tile, root.tile) // qmllint disable
    }

    // Left, right, above and below, so that no pixel is painted twice.
    Repeater {
        model: root.endless ? 4 : 0

        Image {
            required property int index

            x: index === 1 ? root.width : index === 0 ? -root.beyond : 0
            y: index === 3 ? root.height : -root.beyond
            width: index < 2 ? root.beyond : root.width
            height: index < 2 ? root.height + 2 * root.beyond : root.beyond
            fillMode: Image.Tile
            horizontalAlignment: Image.AlignLeft
            verticalAlignment: Image.AlignTop
            source: App.skin.drawing(Theme.skin, {
                layers: ["pictures/hedge.svg"],
                ink: String(Theme.grass),
                sky: [String(Theme.dark ? Theme.well : Theme.field)]
            })
            sourceSize: Qt.size(root.tile / 4, root.tile / 4) // qmllint disable
        }
    }

    Box {
        id: walls

        property real lit: 0

        anchors.fill: parent
        anchors.margins: -root.wall
        radius: 2 * root.wall
        color: Theme.none
        border.color: Qt.tint(Theme.line, Qt.alpha(Theme.accent, 0.2 + 0.8 * lit))
        border.width: root.wall + Math.round(lit * root.wall)

        NumberAnimation {
            id: flash

            target: walls
            property: "lit"
            from: 1
            to: 0
            duration: Theme.flourish
        }
    }
}
