pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"

// The picture that stands for Arena: a large circle that chases a small one.
Item {
    id: root

    // For each circle: its centre and its diameter, in parts of the picture, and where it looks.
    readonly property list<vector4d> circles: [Qt.vector4d(0.32, 0.62, 0.6, -0.2), Qt.vector4d(0.86, 0.42, 0.32, -0.5)]
    // For each pickup: its centre and its kind.
    readonly property list<vector3d> pickups: [Qt.vector3d(0.8, 0.86, ArenaModel.Food), Qt.vector3d(0.96, 0.74, ArenaModel.Money)]

    Tokens {
        id: tokens
    }

    Repeater {
        model: root.pickups.length

        DrawnImage {
            required property int index

            x: Math.round(root.pickups[index].x * root.width - width / 2)
            y: Math.round(root.pickups[index].y * root.width - height / 2)
            width: Math.round(0.2 * root.width)
            height: width
            source: tokens.sources[root.pickups[index].z]
        }
    }

    Repeater {
        model: root.circles.length

        Item {
            id: circle

            required property int index
            readonly property vector4d facts: root.circles[index]
            readonly property real diameter: facts.z * root.width
            readonly property point way: Qt.point(Math.cos(facts.w) * diameter, Math.sin(facts.w) * diameter)

            x: Math.round(facts.x * root.width)
            y: Math.round(facts.y * root.width)

            Repeater {
                model: 5

                Disc {
                    required property int index

                    centre: Qt.point(-0.27 * index * circle.way.x, -0.27 * index * circle.way.y)
                    diameter: (1 - 0.17 * index) * circle.diameter
                    visible: index > 0
                    color: Qt.alpha(Theme.colourOf(face.character), 0.18)
                }
            }

            Character {
                id: face

                x: -Math.round(width / 2)
                y: -Math.round(Cast.bodyMiddle * height)
                size: circle.diameter / Cast.bodyWidth
                character: circle.index === 0 ? Cast.of(4, 4) : Cast.of(7, 1)
                mood: circle.index === 0 ? "fierce" : "fret"
            }
        }
    }
}
