pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"

// How to play Pyramid, with every keyword and champion.
RuleGrid {
    id: root

    readonly property Lore lore: Lore {}
    readonly property Recital recital: Recital {}
    readonly property var skirmish: recital.lines([...recital.opening, "g0", "g0", "g1", "", ""])

    Rule {
        width: root.ruleWidth
        title: qsTr("Dig for your cards")
        detail: qsTr("You have no hand. Six cards lie in a pyramid, and you can see and use only those that are uncovered. An empty pyramid is dealt again.")

        example: Example {
            lines: [...root.recital.lines(["g", "", "g", "", "g."]), ""]
        }
    }

    Rule {
        width: root.ruleWidth
        title: qsTr("Grind for dust")
        detail: qsTr("Once a turn, grind a card for 1 more dust, up to %1. Dust refills every turn, and pays for minions and abilities. Whoever goes second gets a little extra early on.").arg(PyramidCards.limits.dust)

        example: Item {
            anchors.fill: parent

            Glyph {
                anchors.centerIn: parent
                name: "grinder"
                size: 0.7 * parent.width
                weight: 1.4
                color: Theme.dust
            }
        }
    }

    Rule {
        width: root.ruleWidth
        title: qsTr("Strike down the lanes")
        detail: qsTr("When you end your turn, your minions strike, all but those that have just arrived. Facing minions wound each other, and wounds stay. Through an empty lane, your opponent takes the blow.")

        example: Example {
            showsLanes: true
            opening: root.skirmish.slice(0, -5)
            lines: [...root.skirmish.slice(-5), ""]
        }
    }

    Rule {
        width: root.ruleWidth
        title: qsTr("Arrange and shuffle")
        detail: qsTr("Once a turn, restack your pyramid to uncover other cards. The first time is free, and then it costs 1 dust, as shuffling it does. Once a match, shuffle it back into your deck.")

        example: Example {
            lines: ["arrange fan", "", "shuffle deck", ""]
        }
    }

    Rule {
        width: root.ruleWidth
        title: qsTr("Winning")
        detail: Words.fill(qsTr("You lose at 0 health, or if you have no card left when your turn begins. A deck has a champion and %1 to %2 cards, at most %3 of a kind."), [PyramidCards.limits.smallestDeck, PyramidCards.limits.largestDeck, PyramidCards.limits.copies])
    }

    Rule {
        width: root.ruleWidth
        title: qsTr("Controls")
        detail: qsTr("Drag a card to a lane or the grinder, or tap one and then the other. Hold or hover over anything to enlarge it.") + " " + qsTr("Arrow keys move, and Space picks up and puts down. G grinds, A arranges, I explains and E ends the turn.")
    }

    Gradually {
        total: PyramidCards.keywords.length

        Rule {
            id: keyword

            required property int index
            readonly property string word: PyramidCards.keywords[index]

            width: root.ruleWidth
            title: root.lore.keyword(word)
            detail: root.lore.meaning(word)

            example: CardFace {
                anchors.centerIn: parent
                width: Math.round(height / 1.3)
                height: parent.height
                face: Array.from(PyramidCards.minions).find(minion => minion.keywords.includes(keyword.word)) ?? PyramidCards.minions[0]
            }
        }
    }

    Repeater {
        model: PyramidCards.champions

        Rule {
            id: champion

            required property var modelData

            width: root.ruleWidth
            title: modelData.name
            detail: root.lore.abilityNotes(modelData).map(note => Words.fill(qsTr("%1: %2"), [note.title, note.detail])).join("\n")

            example: Picture {
                anchors.fill: parent
                name: champion.modelData.name
                radius: Theme.gap
            }
        }
    }
}
