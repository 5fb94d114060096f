pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"

// A deck as a whole: its champion, its cost curve and its cards.
Scroller {
    id: root

    required property PyramidDeck deck
    readonly property Lore lore: Lore {}
    readonly property var minions: Array.from(PyramidCards.minions)

    Grid {
        id: champions

        columns: Theme.cramped ? 1 : 2
        spacing: Theme.unit

        Repeater {
            model: PyramidCards.champions

            DeckTile {
                required property var modelData

                width: Math.floor((root.innerWidth + champions.spacing) / champions.columns - champions.spacing)
                champion: modelData.name
                text: modelData.name
                selected: root.deck.champion === modelData.name
                onClicked: root.deck.champion = modelData.name

                Accessible.role: Accessible.RadioButton
                Accessible.checked: selected
            }
        }
    }

    Explanation {
        width: root.innerWidth
        notes: root.lore.abilityNotes(PyramidCards.champion(root.deck.champion))
    }

    Curve {
        width: root.innerWidth
        height: Theme.exampleSize
        deck: root.deck
    }

    Column {
        Gradually {
            total: root.minions.length

            Pressable {
                id: row

                required property int index
                readonly property var card: root.minions[index]
                readonly property int count: root.deck.counts[card.name] ?? 0

                width: root.innerWidth
                visible: count > 0
                padding: Theme.tight
                radius: Theme.gap
                implicitHeight: Theme.target
                text: Words.fill(qsTr("Take out one %1, of %2"), [root.lore.title(card.name), count])
                onClicked: {
                    App.play("unlink");
                    root.deck.remove(card.name);
                }

                face: Item {
                    Gem {
                        id: cost

                        y: (parent.height - height) / 2
                        name: "dust"
                        figure: row.card.cost
                    }

                    Picture {
                        id: picture

                        x: cost.width + Theme.unit
                        width: parent.height
                        height: width
                        name: row.visible ? row.card.name : ""
                    }

                    Label {
                        x: picture.x + picture.width + Theme.unit
                        width: parent.width - x - Theme.iconSize
                        anchors.verticalCenter: parent.verticalCenter
                        wrapMode: Text.NoWrap
                        text: `${row.count} × ${root.lore.title(row.card.name)}`

                        Accessible.ignored: true
                    }

                    Icon {
                        x: parent.width - width
                        y: (parent.height - height) / 2
                        path: Icons.minus
                        color: Theme.quietText
                    }
                }
            }
        }
    }
}
