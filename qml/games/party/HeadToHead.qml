pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"

// Over the featured table: its best two face each other, and the others are small between them.
Item {
    id: root

    required property GameModel game
    // By seat.
    required property var figures
    // The best first.
    required property var seats
    required property string title
    readonly property var pair: seats.slice(0, 2).sort()
    readonly property real wing: Math.floor(0.35 * width)

    Repeater {
        model: root.pair.length

        Item {
            id: side

            required property int index
            readonly property PlayerModel player: root.game?.players[root.pair[index]] ?? null
            readonly property int figure: root.figures[root.pair[index]] ?? 0

            x: index * (root.width - width)
            width: root.wing
            height: root.height

            Accessible.role: Accessible.StaticText
            Accessible.name: Words.fill(qsTr("%1: %2"), [player?.name ?? "", figure])

            Slab {
                id: slab

                x: side.index === 0 ? side.width - width : 0
                y: side.height - height
                width: side.width - 0.95 * face.width
                height: Math.round(0.84 * side.height)
                ink: Theme.colourOf(face.character)
            }

            Column {
                x: slab.x + Theme.unit
                y: Math.round(slab.y + (slab.height - height - Theme.lip) / 2)
                width: slab.width - 2 * Theme.unit
                spacing: -0.1 * slab.height

                Label {
                    width: parent.width
                    horizontalAlignment: Text.AlignHCenter
                    color: Theme.powerCore
                    font.pixelSize: 0.25 * slab.height
                    font.weight: Font.Bold
                    wrapMode: Text.NoWrap
                    text: side.player?.name ?? ""

                    Accessible.ignored: true

                    FlatText {}
                }

                Figure {
                    anchors.horizontalCenter: parent.horizontalCenter
                    size: Math.min(0.56 * slab.height, 1.5 * parent.width / text.length)
                    color: Theme.powerCore
                    text: side.figure

                    Accessible.ignored: true
                }
            }

            Character {
                id: face

                x: side.index * (side.width - width)
                size: side.height
                character: side.player?.character ?? 0
                crowned: root.game?.winner === side.player
                mood: root.pair[side.index] === root.seats[0] ? "cheer" : "fierce"
            }
        }
    }

    Column {
        x: root.wing + Theme.unit
        y: Math.round(0.57 * root.height - height / 2)
        width: root.width - 2 * x

        Title {
            width: parent.width
            horizontalAlignment: Text.AlignHCenter
            color: Theme.gold
            font.pixelSize: Theme.bodySize
            minimumPixelSize: 0.7 * Theme.boardCaptionSize
            text: root.title
        }

        Row {
            anchors.horizontalCenter: parent.horizontalCenter

            Repeater {
                model: Math.max(0, root.seats.length - 2)

                TableScore {
                    required property int index

                    width: (root.width - 2 * root.wing) / 2 - Theme.unit
                    height: 0.42 * width
                    player: root.game?.players[root.seats[index + 2] ?? 0] ?? null
                    figure: root.figures[root.seats[index + 2]] ?? 0
                    hasWon: false
                    leads: false
                    centred: true
                }
            }
        }
    }
}
