import QtQuick
import "../../controls"
import "../../games"

// One of a party's screens. They are loaded by name, so that a lobby opens without them.
Part {
    id: root

    required property string name
    required property AppScreen screen

    signal departed

    file: Catalog.party.part(name)
    given: ({
            game: screen.game,
            navigator: screen.navigator
        })

    Connections {
        target: root.item

        function onDeparted(): void {
            root.departed();
        }
    }
}
