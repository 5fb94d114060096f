pragma ComponentBehavior: Bound
import QtQuick
import ".."

// Rings that spread from an icon while something is awaited.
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

        Disc {
            required property int index
            readonly property real reach: (root.spread + index / 2 + 0.75) % 1

            centre: core.centre
            diameter: core.diameter + reach * (root.height - core.diameter)
            color: Theme.accent
            opacity: Theme.dimmed * (1 - reach)
        }
    }

    Disc {
        id: core

        centre: Qt.point(root.width / 2, root.height / 2)
        diameter: root.height * 0.42
        color: Theme.accent

        Icon {
            anchors.centerIn: parent
            size: core.diameter / 2
            path: root.glyph
            color: Theme.accentText
        }
    }
}
