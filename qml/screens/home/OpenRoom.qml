pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"
import "../nearby"

// Looks for rooms nearby, and shows one that can be joined. It stays the same one while that is open.
Item {
    id: root

    required property AppScreen screen
    readonly property GameModel game: screen.game
    property OpenRoomCard shown: null

    function pick(): void {
        if (root.shown?.open)
            return;
        root.shown = Array.from({
            length: cards.count
        }, (_, at) => cards.itemAt(at) as OpenRoomCard).find(card => card?.open) ?? null;
    }

    opacity: shown ? 1 : 0

    Lookout {
        screen: root.screen
    }

    Repeater {
        id: cards

        model: root.game.nearby
        onCountChanged: root.pick()

        OpenRoomCard {
            id: card

            anchors.fill: parent
            visible: root.shown === card
            holdsMySeat: key === root.game.offer.key
            onOpenChanged: root.pick()
            onClicked: {
                root.game.nearby.choose(key, false);
                root.game.joinNearby(App.preferences.name);
                root.screen.navigator.open("Room");
            }
        }
    }
}
