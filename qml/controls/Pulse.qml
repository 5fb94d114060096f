pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import ".."

// Rings that spread from the player's character while something is awaited.
Item {
    id: root

    required property string glyph
    property real spread: 0.5

    NumberAnimation {
        target: root
        property: "spread"
        running: Theme.lively && root.visible
        from: 0.5
        to: 1.5
        duration: 2 * Theme.flourish
        loops: Animation.Infinite
    }

    Repeater {
        model: 2

        Swell {
            required property int index
            readonly property real reach: (root.spread + index / 2 + 0.75) % 1

            centre: Qt.point(root.width / 2, root.height / 2)
            diameter: (0.45 + 0.55 * reach) * root.height
            color: Theme.accent
            opacity: Theme.dimmed * (1 - reach)
        }
    }

    Character {
        x: Math.round((root.width - width) / 2)
        y: Math.round(root.height / 2 - Cast.bodyMiddle * height)
        size: 0.7 * root.height
        character: App.preferences.character
        alive: true
    }

    Disc {
        id: badge

        centre: Qt.point(root.width / 2 + 0.22 * root.height, 0.7 * root.height)
        diameter: root.height * 0.24
        color: Theme.accent

        Icon {
            anchors.centerIn: parent
            size: 0.6 * badge.diameter
            path: root.glyph
            color: Theme.accentText
        }
    }
}
