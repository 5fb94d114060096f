pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"

// The deck that this player brings, and with it the champion.
Column {
    id: root

    required property MatchSetup setup
    readonly property string value: setup.brought.deck ?? "random"
    readonly property int row: shelf.revision >= 0 && value !== "random" ? shelf.indexOf(shelf.nameIn(value)) : -1
    readonly property var item: shelf.revision >= 0 ? shelf.get(row) : ({})
    readonly property Lore lore: Lore {}

    spacing: Theme.tight

    ShelfModel {
        id: shelf

        archive: root.setup.archive
        gameId: "pyramid"
    }

    PyramidDeck {
        id: chosen

        text: root.item.body ?? ""
    }

    Caption {
        x: Theme.unit
        width: root.width - 2 * x
        text: qsTr("Champion and deck")
    }

    // The starter decks, any of them, the player's own, and the way to build one.
    DeckGrid {
        id: tiles

        width: root.width
        tallest: 4.5 * (tileHeight + Theme.unit)
        columns: Theme.cramped && width < Theme.columnWidth ? 1 : 2
        model: shelf.count + (root.setup.navigator && !App.device.inBrowser ? 2 : 1)

        delegate: DeckTile {
            id: tile

            required property int index
            readonly property bool isAny: index === shelf.builtInCount
            readonly property bool builds: index > shelf.count
            readonly property int row: isAny || builds ? -1 : index - (index > shelf.builtInCount ? 1 : 0)
            readonly property var item: shelf.revision >= 0 ? shelf.get(row) : ({})

            width: tiles.tileWidth
            height: tiles.tileHeight
            fill: builds ? Theme.none : selected ? Theme.text : Theme.surface
            glyph: builds ? Icons.pencil : Icons.again
            text: builds ? qsTr("Build a deck") : isAny ? qsTr("Any starter deck") : item.title ?? ""
            champion: deck.champion
            detail: deck.champion
            selected: isAny ? root.value === "random" : row >= 0 && row === root.row
            onClicked: {
                if (builds)
                    root.setup.navigator.open("Page/pyramid/Workshop");
                else
                    root.setup.bring("deck", isAny ? "random" : item.value);
            }
            onActiveFocusChanged: {
                if (activeFocus)
                    tiles.reveal(index);
            }

            Accessible.role: builds ? Accessible.Button : Accessible.RadioButton
            Accessible.checked: selected

            PyramidDeck {
                id: deck

                text: tile.item.body ?? ""
            }
        }
    }

    Explanation {
        x: Theme.unit
        width: root.width - 2 * x
        visible: root.row >= 0
        topPadding: Theme.unit
        notes: root.lore.abilityNotes(PyramidCards.champion(chosen.champion))
    }
}
