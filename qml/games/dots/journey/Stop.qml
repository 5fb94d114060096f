import QtQuick
import "../../.."
import "../../../controls"

// One level on the journey's path, with the stars that it has earned.
Pressable {
    id: root

    required property int level
    required property int stars
    required property bool isNext
    readonly property bool isOpen: stars > 0 || isNext
    readonly property color ink: Theme.pieces[Math.floor((level - 1) / 5) % 6]

    enabled: isOpen
    fill: isNext ? Theme.accent : isOpen ? ink : Theme.surface
    outline: isOpen ? Theme.none : Theme.line
    text: qsTr("Level %1").arg(level)
    Accessible.description: earned.Accessible.name

    face: Lettering {
        color: root.isNext ? Theme.accentText : root.isOpen ? Theme.powerCore : Theme.quietText
        size: Math.round(0.42 * root.height)
        text: root.level
    }

    Stars {
        id: earned

        x: Math.round((root.width - width) / 2)
        y: root.height + Theme.hairline
        visible: root.stars > 0
        size: Math.round(0.3 * root.width)
        count: root.stars
        Accessible.ignored: true
    }
}
