pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"

// The deck builder's list of all cards, with filters for text, cost and keyword.
Scroller {
    id: root

    required property PyramidDeck deck
    // The filters count only while they show.
    property bool filtering: false
    property string cost: ""
    property string keyword: ""
    property ShelfCard enlarged: null
    readonly property int dearest: 6
    readonly property Lore lore: Lore {}
    readonly property var minions: Array.from(PyramidCards.minions)

    function matches(face: var): bool {
        const words = [face.name, root.lore.title(face.name), ...face.keywords, ...face.keywords.map(word => root.lore.keyword(word))].join(" ").toLowerCase();
        return !root.filtering || words.includes(search.text.trim().toLowerCase()) && (root.cost === "" || Math.max(1, Math.min(root.dearest, face.cost)) === Number(root.cost)) && (root.keyword === "" || face.keywords.includes(root.keyword));
    }

    onFilteringChanged: contentY = 0
    onContentYChanged: enlarged = null

    Field {
        id: search

        width: root.innerWidth
        visible: root.filtering
        label: qsTr("Search")
        placeholderText: qsTr("A name or a keyword")
    }

    Choice {
        width: root.innerWidth
        visible: root.filtering
        captioned: false
        label: qsTr("Cost")
        values: ["", "1", "2", "3", "4", "5", "6"]
        names: [qsTr("All"), "1", "2", "3", "4", "5", "6+"]
        value: root.cost
        onChosen: value => root.cost = value
    }

    Flow {
        width: root.innerWidth
        visible: root.filtering
        spacing: Theme.tight

        Repeater {
            model: PyramidCards.keywords

            KeywordChip {
                required property string modelData

                glyph: modelData
                text: root.lore.keyword(modelData)
                checked: root.keyword === modelData
                onClicked: root.keyword = checked ? "" : modelData
            }
        }
    }

    Caption {
        width: root.innerWidth
        visible: text !== ""
        horizontalAlignment: Text.AlignHCenter
        text: !root.minions.some(face => root.matches(face)) ? qsTr("No card fits all of that.") : root.filtering ? root.lore.meaning(root.keyword) : ""
    }

    Grid {
        id: cards

        columns: Math.max(3, Math.floor(root.innerWidth / (14 * Theme.unit)))
        columnSpacing: Theme.gap
        rowSpacing: Theme.tight

        Gradually {
            total: root.minions.length
            first: 3

            ShelfCard {
                id: card

                required property int index

                width: Math.floor((root.innerWidth + cards.columnSpacing) / cards.columns - cards.columnSpacing)
                visible: root.matches(face)
                inSight: cards.y + y + height + Theme.gap > root.contentY && cards.y + y < root.contentY + root.height
                deck: root.deck
                lore: root.lore
                face: root.minions[index]
                onEnlarged: on => root.enlarged = on ? card : root.enlarged === card ? null : root.enlarged
            }
        }
    }
}
