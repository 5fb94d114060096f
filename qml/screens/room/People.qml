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
    // A long list is folded, or the settings would be far below it.
    readonly property int rowsWhenFolded: Words.crowd + 1
    readonly property bool isLong: rows.count > rowsWhenFolded + 1
    property bool unfolded: false

    // The button that had the focus is about to go.
    signal focusLost

    function botIds(): var {
        return Array.from({
            length: rows.count
        }, (_, at) => rows.itemAt(at) as PersonRow).filter(row => row?.bot).map(row => row.attendee);
    }

    implicitHeight: column.height + 2 * Theme.unit
    radius: Theme.radius

    Column {
        id: column

        x: Theme.gap
        y: Theme.unit
        width: root.width - 2 * x

        // Above the list, so that it stays in place as that unfolds.
        Flow {
            width: column.width
            visible: root.isLong

            Button {
                width: Math.min(implicitWidth, column.width)
                quiet: true
                horizontalPadding: Theme.tight
                glyph: Icons.friends
                text: root.unfolded ? qsTr("Show fewer") : qsTr("Show all %1").arg(rows.count)
                onClicked: root.unfolded = !root.unfolded
            }

            Button {
                width: Math.min(implicitWidth, column.width)
                visible: root.lobby.leads && rows.count > root.lobby.guests + 1
                quiet: true
                text: qsTr("Remove bots")
                onClicked: {
                    root.focusLost();
                    for (const bot of root.botIds())
                        root.lobby.remove(bot);
                }
            }
        }

        Repeater {
            id: rows

            model: root.lobby.people

            PersonRow {
                required property int index

                width: column.width
                visible: !root.isLong || root.unfolded || index < root.rowsWhenFolded || mine || away > 0
                removable: root.lobby.leads
                onRemoved: {
                    root.focusLost();
                    root.lobby.remove(attendee);
                }
            }
        }

        Item {
            width: column.width
            height: Math.max(Theme.target, waiting.height) + Theme.unit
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
                id: waiting

                x: vacancy.width + Theme.gap
                width: parent.width - x
                anchors.verticalCenter: parent.verticalCenter
                color: Theme.quietText
                text: qsTr("Waiting for %n player(s)", "", root.game.vacancies)
            }
        }

        AddBots {
            id: adding

            width: column.width
            visible: root.lobby.canAddBot
            lobby: root.lobby
            onVisibleChanged: {
                let above = Window.activeFocusItem;
                while (above && above !== adding)
                    above = above.parent;
                if (!visible && above)
                    root.focusLost();
            }
        }
    }
}
