pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"
import "workshop"

// The level designer. The variant names the part that it opens at, or is "menu".
AppScreen {
    id: root

    readonly property list<string> parts: ["paint", "obstacles", "terms"]
    property string part: Array.from(parts).includes(variant) ? variant : "paint"
    readonly property real side: Theme.compact ? Theme.tight : Theme.gap
    readonly property real space: Theme.compact ? Theme.tight : Theme.unit
    readonly property real under: back.y + back.height + space + Theme.captionGain
    readonly property real foot: Theme.compact ? Theme.unit : Theme.margin
    // Under the field, every part is this tall, so that the tabs stay under the finger.
    readonly property real partHeight: Math.max(brushes.implicitHeight, Theme.compact ? 0 : Math.round(0.255 * height))
    // What the field may fill, and how much of its height must be in sight.
    readonly property size room: wide ? Qt.size(width - panel.width - 3 * Theme.margin, height - under - Theme.gap) : Qt.size(width - 2 * side, height - foot - panel.height - under - space)
    readonly property real wanted: wide && !Theme.compact ? level.size.height : part === "obstacles" ? level.cannon.y - 1.5 : level.gridDepth
    readonly property real cell: Math.max(1, Math.floor(Math.min(room.width / (level.size.width + 0.25), room.height / (wanted + 0.25))))

    function test(): void {
        if (level.problem !== "") {
            desk.complain(level.problem);
        } else {
            solo.start(root.game, level.textCalled(desk.title));
            root.navigator.open("Room");
        }
    }

    onPartChanged: scroller.contentY = 0

    BubblesDraft {
        id: level

        brush: BubblesModel.Red
        onArcsChanged: chosen = Math.max(0, chosen)
        onPainted: kind => App.play(kind === BubblesModel.None ? "up" : "down")
    }

    SoloStart {
        id: solo
    }

    // The gallery shows the menu, which can only open once this screen is in the navigator.
    Timer {
        interval: 0
        running: root.variant === "menu"
        onTriggered: menu.show()
    }

    Easel {
        id: easel

        x: Math.round(root.wide ? (root.width - width - panel.width - 2 * Theme.margin) / 2 : (root.width - width) / 2)
        y: Math.round(root.under + (root.room.height - height) / 2)
        editable: desk.isRestored
        focus: true
        draft: level
        cell: root.cell
        depth: Math.min(level.size.height, root.room.height / cell - 0.25)
        arranges: root.part === "obstacles"
        onObstacleTouched: root.part = "obstacles"
    }

    Column {
        id: panel

        x: root.wide ? easel.x + easel.width + (Theme.compact ? 1 : 2) * Theme.margin : Math.round((root.width - width) / 2)
        y: root.wide ? root.under : root.height - height - root.foot
        width: root.wide ? Math.min(Theme.columnWidth - Theme.target, 0.55 * root.width) : Math.min(root.width - 2 * root.side, Theme.columnWidth)
        enabled: desk.isRestored
        spacing: root.space

        Tools {
            width: parent.width
            draft: level
            desk: desk
        }

        Choice {
            width: parent.width
            captioned: false
            wraps: false
            label: qsTr("Edit")
            values: root.parts
            names: [qsTr("Paint"), qsTr("Obstacles"), qsTr("Rules")]
            value: root.part
            onChosen: value => root.part = value
        }

        Brushes {
            id: brushes

            width: parent.width
            height: root.wide ? implicitHeight : root.partHeight
            visible: root.part === "paint"
            draft: level
        }

        Scroller {
            id: scroller

            readonly property real most: root.height - root.under - 3 * (Theme.target + root.space + Theme.captionGain) - Theme.gap

            x: -Theme.margin + root.side
            width: parent.width - 2 * x
            height: root.wide ? Math.min(most, wantedHeight) : root.partHeight
            visible: root.part !== "paint"

            Repeater {
                model: root.part === "obstacles" ? 1 : 0

                Obstacles {
                    width: scroller.innerWidth
                    draft: level
                }
            }

            Repeater {
                model: root.part === "terms" ? 1 : 0

                LevelSettings {
                    width: scroller.innerWidth
                    draft: level
                }
            }
        }

        BotVerdict {
            width: parent.width
            draft: level
        }
    }

    BackButton {
        id: back

        onClicked: root.goBack()
    }

    Column {
        x: back.x + back.width + Theme.tight
        width: more.x - x - Theme.tight
        anchors.verticalCenter: back.verticalCenter
        anchors.verticalCenterOffset: Theme.captionGain / 2

        Heading {
            width: parent.width
            font.pixelSize: Theme.smallFigureSize
            wrapMode: Text.NoWrap
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: Theme.boardCaptionSize
            text: desk.title
        }

        Caption {
            width: parent.width
            wrapMode: Text.NoWrap
            text: desk.isSaved ? qsTr("Saved") : qsTr("Draft")
        }
    }

    IconButton {
        id: more

        x: testing.x - width - Theme.unit
        y: back.y
        enabled: desk.isRestored
        outline: Theme.line
        glyph: Icons.folder
        text: qsTr("Open, save and more")
        onClicked: menu.show()
    }

    Button {
        id: testing

        x: root.width - width - Theme.margin
        y: back.y
        width: Math.min(implicitWidth, 0.3 * root.width)
        slim: true
        horizontalPadding: Theme.compact ? 2 * Theme.unit : Theme.radius
        enabled: desk.isRestored
        main: true
        text: qsTr("Test")
        onClicked: root.test()
    }

    Desk {
        id: desk

        anchors.fill: parent
        draft: level
        archive: root.navigator.archive
        newsRoom: root.wide ? Qt.size(panel.x, root.height) : Qt.size(root.width, panel.y)
    }

    DeskMenu {
        id: menu

        desk: desk
    }

    Shortcuts {
        enabled: desk.isRestored
        draft: level
        desk: desk
        onTested: root.test()
    }
}
