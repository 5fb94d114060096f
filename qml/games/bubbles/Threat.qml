import QtQuick
import Conquer
import "../.."
import "../../controls"

// Warns of the bubbles that opponents have sent, until they attach.
Box {
    id: root

    required property BubblesSeat seat
    readonly property int count: seat?.incoming ?? 0

    width: words.width + 2 * Theme.gap
    height: words.height + Theme.unit
    visible: count > 0
    radius: height / 2
    color: Theme.surface
    border.color: Theme.bad
    border.width: Theme.hairline

    Row {
        id: words

        anchors.centerIn: parent
        spacing: Theme.unit

        Icon {
            anchors.verticalCenter: parent.verticalCenter
            size: Theme.smallIconSize
            path: Icons.warning
            color: Theme.bad
        }

        Label {
            color: Theme.bad
            font.pixelSize: Theme.boardBodySize
            font.weight: Font.Bold
            text: qsTr("%n incoming", "", root.count)

            Accessible.role: Accessible.AlertMessage
        }
    }

    NumberAnimation on scale {
        id: alarm

        running: false
        from: 1.6
        to: 1
        duration: Theme.flourish
        easing.type: Easing.OutElastic
    }

    Connections {
        target: root.seat

        function onWarned(): void {
            alarm.restart();
        }
    }
}
