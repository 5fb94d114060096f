pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"

// Who is in the lobby, and the bots that the leader can add.
Card {
    id: root

    required property GameModel game
    readonly property LobbyModel lobby: game.lobby
    readonly property list<string> levels: ["easy", "medium", "hard"]
    readonly property list<string> levelNames: [qsTr("Easy"), qsTr("Medium"), qsTr("Hard")]

    // The button that had the focus is about to go.
    signal focusLost

    implicitHeight: column.height + 2 * Theme.unit
    radius: Theme.radius

    Column {
        id: column

        x: Theme.gap
        y: Theme.unit
        width: root.width - 2 * x

        Repeater {
            model: root.lobby.people

            PersonRow {
                width: column.width
                removable: root.lobby.leads
                onRemoved: {
                    root.focusLost();
                    root.lobby.remove(attendee);
                }
            }
        }

        Item {
            width: column.width
            height: Theme.target + Theme.unit
            visible: root.game.vacancies > 0

            Avatar {
                id: vacancy

                anchors.verticalCenter: parent.verticalCenter
                initial: ""
                color: Theme.none
                border.color: Theme.line
                border.width: Theme.stroke
            }

            Label {
                x: vacancy.width + Theme.gap
                width: parent.width - x
                anchors.verticalCenter: parent.verticalCenter
                color: Theme.quietText
                text: qsTr("Waiting for %n player(s)", "", root.game.vacancies)
            }
        }

        Column {
            visible: root.lobby.canAddBot
            topPadding: Theme.tight
            bottomPadding: Theme.tight
            spacing: Theme.tight
            onVisibleChanged: {
                if (!visible && Window.activeFocusItem?.parent === bots)
                    root.focusLost();
            }

            Caption {
                x: Theme.tight
                text: qsTr("Add a bot")
            }

            Row {
                id: bots

                spacing: Theme.unit

                Repeater {
                    model: root.levels.length

                    Button {
                        required property int index

                        width: Math.floor((column.width - 2 * Theme.unit) / 3)
                        height: Theme.target
                        horizontalPadding: Theme.tight
                        text: root.levelNames[index]
                        onClicked: root.lobby.addBot(root.levels[index])

                        Accessible.name: qsTr("Add a bot: %1").arg(text)
                    }
                }
            }
        }
    }
}
