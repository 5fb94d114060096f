import QtQuick
import Conquer
import ".."

// A block of one colour on its lip, for a name or a score.
Box {
    id: root

    required property color ink
    property real lip: Theme.lip

    radius: Math.min(height / 2, Theme.radius)
    color: Theme.lipOf(ink)

    Box {
        width: root.width
        height: root.height - root.lip
        radius: Math.min(height / 2, root.radius)
        color: root.ink
    }
}
