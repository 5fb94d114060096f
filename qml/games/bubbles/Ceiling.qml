import QtQuick
import Conquer
import "../.."
import "../../controls"

// The slab that comes down on a field in a versus. Before each drop it counts down.
Item {
    id: root

    required property BubblesSeat seat
    required property real cell
    // Without the count.
    required property bool small
    readonly property real depth: (seat?.ceiling ?? 0) * cell
    readonly property bool isOut: seat?.crushed ?? false
    readonly property int seconds: seat?.secondsToDrop ?? -1
    readonly property bool warns: seconds >= 0 && seconds <= (seat.endangered ? 10 : 3)
    // How far the field still has to slide.
    property real lag: 0

    Connections {
        target: root.seat

        function onLowered(): void {
            sliding.restart();
        }
    }

    NumberAnimation {
        id: sliding

        target: root
        property: "lag"
        from: 1.73 * root.cell
        to: 0
        duration: Theme.travel
        easing.type: Easing.OutBounce
    }

    Box {
        width: root.width
        height: Math.max(0, root.depth + 0.1 * root.cell - root.lag)
        visible: root.depth > 0
        color: Theme.stone

        Box {
            anchors.bottom: parent.bottom
            width: parent.width
            height: Math.ceil(0.2 * root.cell)
            color: root.warns ? Theme.bad : Theme.stoneMark
        }
    }

    Box {
        x: Theme.tight
        y: Math.round((root.isOut ? 7 : 12.6) * root.cell)
        width: root.isOut ? root.width - 2 * Theme.tight : count.implicitWidth + 2 * Theme.gap
        height: count.height + Theme.unit
        visible: !root.small && (root.warns || root.isOut)
        radius: Math.min(height / 2, Theme.radius)
        color: Theme.surface
        border.color: count.color
        border.width: Theme.hairline

        Label {
            id: count

            anchors.centerIn: parent
            width: parent.width - Theme.unit
            color: root.seat?.endangered || root.isOut ? Theme.bad : Theme.text
            horizontalAlignment: Text.AlignHCenter
            font.pixelSize: root.isOut ? Math.max(Theme.boardCaptionSize, 0.09 * root.width) : Theme.boardBodySize
            font.weight: Font.Bold
            text: !root.isOut ? qsTr("Ceiling drops in %1").arg(root.seconds) : qsTr("Over the line!") + (root.seat.player?.mine ? "\n" + qsTr("You are out") : "")
        }
    }
}
