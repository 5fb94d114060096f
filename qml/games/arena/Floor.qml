import QtQuick
import Conquer
import "../.."

// The floor and its walls. The mown squares are there to show speed while the camera moves.
Item {
    id: root

    required property ArenaView view
    // Of the turf's picture, which is 320 pixels of the field. In steps, for when the camera zooms.
    readonly property int tile: 8 * Math.max(4, Math.round(40 * view.pixel))
    property real across: view.arena.field.width
    property real down: view.arena.field.height
    readonly property real wall: Theme.stroke

    width: Math.round(across * view.pixel)
    height: Math.round(down * view.pixel)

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

    Rectangle {
        id: walls

        property real lit: 0

        anchors.fill: parent
        anchors.margins: -root.wall
        radius: Math.round(2 * Theme.unit * Math.min(1, root.view.pixel))
        color: Theme.field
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

    Image {
        anchors.fill: parent
        anchors.margins: root.wall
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
}
