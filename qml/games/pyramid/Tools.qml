import QtQuick
import Conquer

// The controls of the player at a Table, which this item covers.
Item {
    id: root

    required property Floor floor
    required property Picking picking
    // The spot that a drag is over.
    required property Spot aim
    readonly property PyramidHand hand: picking.hand
    readonly property alias grinder: grinder
    readonly property alias endTurn: endTurn
    readonly property var spots: [grinder, arranger, firstAbility, secondAbility]

    Tool {
        id: arranger

        box: root.floor.arranger
        glyph: "arrange"
        label: qsTr("Arrange")
        available: root.hand.piles.length > 0 || Array.from(root.hand.moves).some(move => move.verb === "arrange")
        hinted: root.hand.hint.verb === "arrange" || root.hand.hint.verb === "shuffle"
        onChosen: root.picking.arrange()
    }

    Tool {
        id: grinder

        box: root.floor.grinder
        glyph: "grinder"
        label: qsTr("Grinder")
        available: root.picking.advice.canGrind
        lit: available && root.hand.card !== 0
        aimed: root.aim === grinder
        hinted: root.hand.hint.verb === "grind"
        onChosen: root.picking.grind()
    }

    AbilityTile {
        id: firstAbility

        hand: root.hand
        index: 0
        box: root.floor.ability(0)
        onChosen: root.picking.chooseAbility(0)
    }

    AbilityTile {
        id: secondAbility

        hand: root.hand
        index: 1
        box: root.floor.ability(1)
        onChosen: root.picking.chooseAbility(1)
    }

    EndTurn {
        id: endTurn

        x: root.floor.endTurn.x
        y: root.floor.endTurn.y
        width: root.floor.endTurn.width
        height: root.floor.endTurn.height
        early: root.picking.advice.shouldGrind
        hand: root.hand
    }
}
