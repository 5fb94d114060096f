import QtQuick
import Conquer
import "../.."
import "../../controls"

// What a party's lobby keeps out of sight: the bots, or else the Wi-Fi and watching.
Modal {
    id: root

    required property GameModel game
    required property bool roomy
    property bool addsBots: false

    signal wifiWanted

    function ask(bots: bool): void {
        root.addsBots = bots;
        root.show();
    }

    Sheet {
        id: sheet

        anchors.fill: parent
        open: true
        focus: true
        title: root.addsBots ? qsTr("Add a bot") : qsTr("More")
        detail: root.addsBots ? qsTr("%1 in the room").arg(root.game.lobby.seated) : ""

        AddBots {
            width: sheet.fullWidth
            visible: root.addsBots
            terse: false
            lobby: root.game.lobby
        }

        Button {
            width: sheet.fullWidth
            visible: !root.addsBots && !root.game.lobby.spectator && !root.roomy
            glyph: Icons.screen
            text: qsTr("Just watch")
            onClicked: {
                root.close();
                root.game.lobby.stand();
            }
        }

        Button {
            width: sheet.fullWidth
            visible: !root.addsBots && root.game.ownsRoom
            glyph: Icons.wifi
            text: qsTr("Add a code for the Wi-Fi")
            onClicked: {
                root.close();
                root.wifiWanted();
            }
        }

        Button {
            width: sheet.fullWidth
            focus: true
            main: true
            text: qsTr("Done")
            onClicked: root.close()
        }
    }
}
