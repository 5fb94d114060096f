pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"

// The leader's buttons for adding bots: one at a time, or at a large table several.
Column {
    id: root

    required property LobbyModel lobby
    readonly property list<string> levels: ["easy", "medium", "hard"]
    readonly property list<string> levelNames: [qsTr("Easy"), qsTr("Medium"), qsTr("Hard")]
    readonly property int seats: lobby.seated + lobby.roomForBots
    readonly property bool isLarge: seats > Words.crowd
    property string batch: "1"
    readonly property int count: isLarge ? Math.min(lobby.roomForBots, Number(batch)) : 1

    topPadding: Theme.tight
    bottomPadding: Theme.tight
    spacing: Theme.tight

    Caption {
        x: Theme.tight
        width: root.width - x
        text: root.count > 1 ? qsTr("Add %1 bots").arg(root.count) : qsTr("Add a bot")
    }

    Choice {
        width: root.width
        height: implicitHeight + Theme.tight
        visible: root.isLarge
        captioned: false
        label: qsTr("How many")
        values: ["1", "5", String(root.seats)]
        names: ["1", "5", qsTr("Fill up")]
        value: root.batch
        onChosen: value => root.batch = value
    }

    Row {
        spacing: Theme.unit

        Repeater {
            model: root.levels.length

            Button {
                required property int index

                width: Math.floor((root.width - 2 * Theme.unit) / 3)
                slim: true
                wraps: false
                horizontalPadding: Theme.tight
                text: root.levelNames[index]
                onClicked: root.lobby.addBot(root.levels[index], root.count)

                Accessible.name: qsTr("Add a bot: %1").arg(text)
            }
        }
    }
}
