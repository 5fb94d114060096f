pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import ".."
import "../../.."
import "../../../controls"

// What to paint with: each colour and special, the eraser, or nothing, so that a tap cycles.
Item {
    id: root

    required property BubblesDraft draft
    readonly property int columns: 7
    readonly property int cycle: -1
    readonly property list<int> brushes: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, BubblesModel.None, cycle]
    readonly property real side: Math.min(Math.floor(width / columns), Theme.buttonHeight)
    readonly property string eraser: "M8.5 20 L3.5 15 L14 4.5 L21 11.5 L12.5 20 Z M8 10.5 L15 17.5 M12.5 20 H20.5"

    function nameOf(brush: int): string {
        return brush === root.cycle ? qsTr("Tap to cycle") : brush === BubblesModel.None ? qsTr("Eraser") : kinds.names[brush];
    }

    implicitHeight: tray.height + chosen.height

    BubbleNames {
        id: kinds
    }

    Card {
        id: tray

        y: Math.round((root.height - root.implicitHeight) / 2)
        width: root.width
        height: 2 * root.side
        radius: root.side / 2
    }

    Caption {
        id: chosen

        anchors.top: tray.bottom
        width: root.width
        topPadding: Theme.compact ? 0 : Theme.unit
        horizontalAlignment: Text.AlignHCenter
        color: Theme.text
        text: root.nameOf(root.draft.brush).replace(/^./, first => first.toUpperCase())

        // The swatch says it.
        Accessible.name: ""
        Accessible.ignored: true
    }

    Grid {
        anchors.centerIn: tray
        columns: root.columns

        Repeater {
            model: root.brushes.length

            Pressable {
                id: swatch

                required property int index
                readonly property int brush: root.brushes[index]
                readonly property bool isChosen: root.draft.brush === brush

                width: root.side
                height: root.side
                text: root.nameOf(brush)
                onClicked: root.draft.brush = isChosen ? root.cycle : brush

                Accessible.role: Accessible.RadioButton
                Accessible.checked: isChosen

                face: Item {
                    Disc {
                        centre: Qt.point(root.side / 2, root.side / 2)
                        diameter: root.side - Theme.tight
                        visible: swatch.isChosen
                        color: Theme.none
                        border.color: Theme.text
                        border.width: Theme.stroke
                    }

                    Bubble {
                        anchors.centerIn: parent
                        kind: swatch.brush
                        cell: 2 * Math.round(0.35 * root.side)
                    }

                    Icon {
                        anchors.centerIn: parent
                        visible: swatch.brush === BubblesModel.None
                        size: root.side / 2
                        path: root.eraser
                        color: Theme.quietText
                    }

                    Repeater {
                        model: swatch.brush === root.cycle ? 3 : 0

                        Disc {
                            required property int index
                            readonly property real turn: 2 * Math.PI * index / 3

                            centre: Qt.point(root.side * (0.5 + 0.17 * Math.sin(turn)), root.side * (0.52 - 0.17 * Math.cos(turn)))
                            diameter: 0.26 * root.side
                            color: Theme.pieces[index]
                        }
                    }
                }
            }
        }
    }
}
