import QtQuick
import Conquer
import "../.."
import "../../controls"
import "../../games"

// What the player goes into a room with: their name, and whatever the game lets them bring.
Column {
    id: root

    required property Navigator navigator
    required property GameEntry entry

    OwnChoice {
        width: root.width
        text: Words.fill(qsTr("Friends see you as %1"), [App.preferences.name])
        onClicked: root.navigator.open("Settings")

        Accessible.description: qsTr("Change your name")
    }

    OwnChoice {
        readonly property string brought: visible && Theme.decorated && App.game.belongings.values ? App.game.belongings.describe(root.entry.name) : ""

        width: root.width
        visible: root.entry.has("Choices")
        text: Words.fill(qsTr("%1: %2"), [root.entry.choices, brought || qsTr("Random")])
        onClicked: root.navigator.open(`Choices/${root.entry.name}`)
    }
}
