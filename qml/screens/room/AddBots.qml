pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"

// The leader's buttons for adding bots: one at a time, or at a large table several.
Column {
    id: root

    required property LobbyModel lobby
    // It lies on the scenery.
    required property bool plated
    readonly property int seats: lobby.seated + lobby.roomForBots
    readonly property bool isLarge: seats > Words.crowd
    property string batch: "1"
    readonly property int count: isLarge ? Math.min(lobby.roomForBots, Number(batch)) : 1

    topPadding: plated ? Theme.margin : Theme.tight
    bottomPadding: Theme.tight
    spacing: plated ? Theme.gap : Theme.tight

    BotRecords {
        id: cast
    }

    Caption {
        x: root.plated ? Math.round((root.width - width) / 2) : Theme.tight
        width: Math.min(implicitWidth, root.width - Theme.tight)
        text: root.count > 1 ? qsTr("Add %1 bots").arg(root.count) : qsTr("Add a bot")

        TextPlate {
            visible: root.plated
        }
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
            model: cast.bots

            Pressable {
                id: button

                required property var modelData

                width: Math.floor((root.width - 2 * Theme.unit) / 3)
                height: Theme.target + Theme.tight
                horizontalPadding: Theme.tight
                radius: Theme.radius
                fill: Theme.surface
                outline: Theme.line
                text: qsTr("Add a bot: %1").arg(modelData.name)
                onClicked: root.lobby.addBot(modelData.level, root.count)

                Accessible.description: Words.manner(modelData.level)

                face: Item {
                    Character {
                        id: portrait

                        x: Math.max(0, Math.round((parent.width - width - name.width - Theme.tight) / 2))
                        anchors.verticalCenter: parent.verticalCenter
                        size: Theme.target - Theme.gap
                        character: button.modelData.character
                    }

                    Caption {
                        id: name

                        x: portrait.x + portrait.width
                        width: Math.min(implicitWidth, parent.width - portrait.width)
                        anchors.verticalCenter: parent.verticalCenter
                        color: Theme.text
                        font.weight: Font.Bold
                        wrapMode: Text.NoWrap
                        text: button.modelData.name

                        Accessible.ignored: true
                    }
                }
            }
        }
    }
}
