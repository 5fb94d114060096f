import QtQuick
import Conquer
import "../.."
import "../../controls"

// Where a server is and how it is doing, with the ways to pass it on and to be rid of it.
Card {
    id: root

    // A row of ServerList.
    required property var server
    // What went wrong with the last thing that was asked.
    property string complaint

    signal removed

    implicitHeight: column.height + 2 * Theme.gap
    radius: Theme.radius

    Accessible.role: Accessible.Grouping
    Accessible.name: mark.standing

    Column {
        id: column

        x: Theme.gap
        y: Theme.gap
        width: root.width - 2 * x
        spacing: Theme.unit

        Row {
            ServerMark {
                id: mark

                width: column.width - (remove.visible ? 2 : 1) * Theme.target
                name: root.server.address ?? ""
                condition: root.server.condition ?? ServerList.Unreachable
                own: root.server.own ?? false
                rooms: root.server.rooms ?? 0
            }

            IconButton {
                visible: !App.device.inBrowser
                glyph: copied.text ? Icons.tick : Icons.copy
                ink: copied.text ? Theme.good : Theme.quietText
                text: copied.text || qsTr("Copy the invite")
                onClicked: {
                    App.copy(root.server.invite ?? "");
                    copied.say(qsTr("Copied"), Theme.good);
                }

                Notice {
                    id: copied
                }
            }

            IconButton {
                id: remove

                visible: mark.own && !App.device.inBrowser
                glyph: Icons.bin
                ink: Theme.quietText
                text: qsTr("Remove this server")
                onClicked: root.removed()
            }
        }

        Caption {
            width: column.width
            visible: text !== ""
            color: root.complaint ? Theme.bad : Theme.text
            text: root.complaint || (root.server.problem ?? "")

            Accessible.role: Accessible.AlertMessage
        }
    }
}
