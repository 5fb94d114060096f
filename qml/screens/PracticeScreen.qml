import QtQuick
import Conquer
import ".."
import "../controls"

// A match against a bot while the player waits in a room. It has a model and screens of its own, so
// the room goes on underneath, and closes this when its match starts.
AppScreen {
    id: root

    // The deck that the player brings to the room comes here too.
    function bringBelongings(): void {
        for (const [name, value] of Object.entries(App.game.belongings.values))
            practice.belongings.bring(name, value);
    }

    Component.onCompleted: bringBelongings()

    GameModel {
        id: practice

        triesOut: true
        character: App.game.lobby.character
    }

    Connections {
        target: App.game.belongings

        function onChanged(): void {
            root.bringBelongings();
        }
    }

    Connections {
        target: App.device

        function onAwayChanged(): void {
            if (App.device.away)
                practice.setPaused(true);
        }
    }

    Caption {
        id: reminder

        x: Theme.unit
        width: root.width - 2 * x
        topPadding: Theme.tight
        horizontalAlignment: Text.AlignHCenter
        color: Theme.gold
        text: qsTr("You are called back when the room's match starts.")
    }

    Navigator {
        anchors.fill: parent
        anchors.topMargin: reminder.height
        focus: true
        game: practice
        archive: root.navigator.archive
        onExhausted: root.goBack()
        Component.onCompleted: restore([`Game/${root.gameId}/bot`])
    }
}
