pragma ComponentBehavior: Bound
import QtQuick
import "../.."
import "../../controls"

// The picture that stands for a party: two friends, and a winner between them.
Item {
    id: root

    Repeater {
        model: [[0, 0.34, 0.55, Cast.of(1, 2)], [0.45, 0.34, 0.55, Cast.of(3, 3)], [0.16, 0.14, 0.68, Cast.of(0, 0)]]

        Character {
            required property var modelData
            required property int index

            x: Math.round(modelData[0] * root.width)
            y: Math.round(modelData[1] * root.width)
            size: modelData[2] * root.width
            character: modelData[3]
            crowned: index === 2
            mood: "cheer"
        }
    }
}
