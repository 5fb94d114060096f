pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"
import "../../games"

// The leader's buttons for adding bots: one at a time, or at a large table several.
Column {
    id: root

    required property LobbyModel lobby
    // Only their faces, in one row.
    required property bool terse
    readonly property int seats: lobby.seated + lobby.roomForBots
    readonly property bool isLarge: seats > Catalog.party.maxPlayers
    property string batch: "1"
    readonly property int count: isLarge ? Math.max(1, Math.min(lobby.roomForBots, Number(batch))) : 1

    spacing: Theme.tight

    BotRecords {
        id: cast
    }

    Flow {
        width: root.width
        spacing: root.terse ? 0 : Theme.tight

        Caption {
            width: root.width - 5 * Theme.target
            height: Theme.target
            rightPadding: Theme.tight
            visible: root.terse
            horizontalAlignment: Text.AlignRight
            verticalAlignment: Text.AlignVCenter
            color: Theme.text
            font.weight: Font.DemiBold
            text: qsTr("Add a bot")

            Accessible.ignored: true
        }

        Repeater {
            model: root.lobby.leads ? cast.bots : []

            Pressable {
                id: button

                required property var modelData
                required property int index
                // In one row, or else three over two.
                readonly property int across: root.width > 1.25 * Theme.columnWidth * Theme.growth ? 5 : index < 3 ? 3 : 2

                width: root.terse ? Theme.target : Theme.cramped && root.width < Theme.columnWidth ? root.width : Math.floor((root.width + Theme.tight) / across - Theme.tight)
                height: Theme.target
                opacity: root.lobby.canAddBot ? 1 : Theme.dimmed
                horizontalPadding: root.terse ? 0 : Theme.tight
                fill: root.terse ? Theme.none : Theme.panel
                outline: root.terse ? Theme.none : Theme.line
                text: qsTr("Add a bot: %1").arg(modelData.name)
                onClicked: root.lobby.addBot(modelData.level, root.count)

                Accessible.description: Words.manner(modelData.level)

                face: Item {
                    Character {
                        id: portrait

                        x: Math.max(0, Math.round((parent.width - width - (root.terse ? 0 : name.width + Theme.tight)) / 2))
                        y: Math.round((parent.height - height) / 2 - 0.08 * height)
                        size: Theme.target - 1.5 * Theme.unit
                        character: button.modelData.character
                    }

                    Column {
                        id: name

                        readonly property real room: parent.width - portrait.width

                        x: portrait.x + portrait.width
                        anchors.verticalCenter: parent.verticalCenter
                        visible: !root.terse

                        Caption {
                            width: Math.min(implicitWidth, name.room)
                            color: Theme.text
                            font.weight: Font.Bold
                            wrapMode: Text.NoWrap
                            text: root.count > 1 ? `+${root.count} ${button.modelData.name}` : `+ ${button.modelData.name}`

                            Accessible.ignored: true
                        }

                        Caption {
                            width: Math.min(implicitWidth, name.room)
                            visible: !Theme.enlarged
                            font.pixelSize: Theme.boardCaptionSize
                            wrapMode: Text.NoWrap
                            text: Words.strength(button.modelData.level)

                            Accessible.ignored: true
                        }
                    }
                }
            }
        }
    }

    Choice {
        width: root.width
        visible: root.isLarge
        captioned: false
        label: qsTr("How many")
        values: root.lobby.leads && root.isLarge ? ["1", "5", String(root.seats)] : []
        names: [qsTr("One bot"), qsTr("Five bots"), qsTr("Fill up")]
        value: root.batch
        onChosen: value => root.batch = value
    }
}
