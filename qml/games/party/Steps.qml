pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"

// The first three of a party, on their steps.
Item {
    id: root

    required property StandingsModel standings
    readonly property var best: Array.from(standings.ranked).slice(0, 3)
    readonly property real slot: Math.floor(width / 3)
    readonly property real faceSize: Math.min(1.02 * slot, 0.42 * height)
    readonly property bool roomy: slot > Theme.narrowPanelWidth && height > 1.5 * Theme.panelWidth
    readonly property real lowestStep: Math.min(0.62 * height, Math.max((roomy ? 26 : 9.5) * Theme.unit, 0.5 * (height - faceSize)))

    component Line: Label {
        width: parent.width
        horizontalAlignment: Text.AlignHCenter
        color: Theme.powerCore
        font.weight: Font.ExtraBold
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 0.85 * Theme.boardCaptionSize
        wrapMode: Text.NoWrap

        Accessible.ignored: true
    }

    Repeater {
        model: root.best

        Item {
            id: stand

            required property ContestantModel modelData
            required property int index
            readonly property int medal: Math.min(3, modelData.place) - 1

            x: Math.round((root.width - Math.min(3, root.best.length) * root.slot) / 2 + (root.best.length > 1 ? [1, 0, 2][index] : 0) * root.slot)
            z: index === 0 ? -1 : 0
            width: root.slot
            height: root.height

            Accessible.role: Accessible.StaticText
            Accessible.name: Array.of(Words.fill(qsTr("%1. %2, %3 points"), [modelData.place, modelData.name, modelData.points]), modelData.award, modelData.awardDetail).filter(Boolean).join(", ")

            Character {
                id: face

                x: Math.round((stand.width - width) / 2)
                y: Math.round(step.y - 0.96 * height)
                size: (stand.medal === 0 ? 1 : 0.82) * root.faceSize
                character: stand.modelData.character
                crowned: stand.medal === 0
                mood: "cheer"

                Rays {
                    x: Math.round((face.width - width) / 2)
                    y: Math.round(Cast.bodyMiddle * face.height - height / 2)
                    z: -1
                    visible: stand.index === 0
                    size: visible ? 3.2 * face.size : 0
                    ink: Theme.dark ? Theme.accent : Theme.powerMark
                }

                Timer {
                    interval: Theme.glance
                    running: face.crowned && Theme.lively
                    repeat: true
                    onTriggered: face.react("cheer")
                }
            }

            Slab {
                id: step

                x: Theme.tight
                y: stand.height - height
                width: stand.width - 2 * x
                height: Math.round(root.lowestStep + Math.max(0, root.height - root.faceSize - root.lowestStep) * [1, 0.45, 0][stand.medal])
                radius: 0.6 * Theme.radius
                lip: 2 * Theme.lip
                ink: Theme.medals[stand.medal]

                Column {
                    x: root.roomy ? Theme.unit : Theme.tight
                    y: root.roomy ? Theme.unit : Theme.tight
                    width: step.width - 2 * x

                    Line {
                        visible: root.lowestStep > 9 * Theme.unit
                        font.pixelSize: root.roomy ? 1.25 * Theme.largeFigureSize : Theme.smallFigureSize
                        text: stand.modelData.place
                    }

                    Line {
                        font.pixelSize: root.roomy ? 1.85 * Theme.boardBodySize : Theme.boardBodySize
                        elide: Text.ElideMiddle
                        text: `${stand.modelData.name} · ${stand.modelData.points}`
                    }

                    Line {
                        font.pixelSize: root.roomy ? 1.3 * Theme.boardBodySize : Theme.boardCaptionSize
                        font.weight: Font.DemiBold
                        fontSizeMode: root.roomy ? Text.Fit : Text.HorizontalFit
                        wrapMode: root.roomy ? Text.WordWrap : Text.Wrap
                        maximumLineCount: 2
                        text: stand.modelData.award
                    }

                    Line {
                        height: Math.max(0, step.height - step.lip - Theme.unit - y)
                        visible: root.roomy
                        verticalAlignment: Text.AlignTop
                        font.pixelSize: Theme.boardBodySize
                        font.weight: Font.Medium
                        fontSizeMode: Text.Fit
                        wrapMode: Text.WordWrap
                        text: stand.modelData.awardDetail
                    }
                }
            }
        }
    }
}
