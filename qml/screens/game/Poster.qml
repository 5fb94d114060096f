import QtQuick
import Conquer
import "../.."
import "../../controls"
import "../../games"

// What a game is: the player's best, and if it is large its art, a line on it and its rules.
Panel {
    id: root

    required property GameEntry entry
    required property Navigator navigator
    // The art is above the words, and takes what they leave.
    required property bool large
    readonly property real pad: large ? Theme.inset : 0
    readonly property string best: entry.minPlayers === 1 && !entry.has("Solo") && App.best.revision >= 0 ? App.best.bestFor(entry.name, solo.settings) : ""

    implicitHeight: words.height + 2 * pad
    color: large ? Theme.panel : Theme.none

    MatchSetup {
        id: solo

        gameId: root.entry.name
        kind: "solo"
    }

    Connections {
        target: root.navigator

        function onRouteChanged(): void {
            solo.reload();
        }
    }

    Part {
        id: art

        x: Math.round((root.width - width) / 2)
        y: Math.round((words.y - height) / 2)
        width: Math.max(Theme.target, Math.min(root.width, words.y) - 2 * root.pad)
        height: width
        file: root.large && !Theme.cramped ? root.entry.part("Art") : ""
    }

    Flow {
        id: words

        readonly property bool inRow: root.large && !Theme.cramped

        x: root.pad + Theme.tight
        y: Math.round(root.height - height - root.pad)
        width: root.width - x - root.pad
        spacing: Theme.unit

        Column {
            width: Math.floor(words.width - (words.inRow ? rules.width + words.spacing : 0))

            Label {
                width: parent.width
                visible: root.large
                font.weight: Font.DemiBold
                text: root.entry.tagline
            }

            Caption {
                width: parent.width
                visible: root.best !== ""
                color: Theme.gold
                font.weight: Font.DemiBold
                text: qsTr("Best solo %1").arg(root.best)
            }
        }

        Button {
            id: rules

            visible: root.large
            slim: true
            glyph: Icons.bulb
            text: qsTr("Rules")
            onClicked: root.navigator.open(`Rules/${root.entry.name}`)
        }
    }
}
