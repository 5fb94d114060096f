import QtQuick
import Conquer
import "../.."
import "../../controls"
import "../../games"

// What a game is: its art, a line on it, the player's best, and the way to its rules.
Panel {
    id: root

    required property GameEntry entry
    required property Navigator navigator
    // The art is above the words, and takes what they leave.
    required property bool large
    readonly property real pad: large ? Theme.inset : Theme.gap
    readonly property string best: entry.minPlayers === 1 && !entry.has("Solo") && App.best.revision >= 0 ? App.best.bestFor(entry.name, solo.settings) : ""

    implicitHeight: Math.max(art.visible ? 0.75 * Theme.exampleSize : 0, words.height) + 2 * pad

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

        x: Math.round(root.large ? (root.width - width) / 2 : root.pad)
        y: Math.round(root.large ? (words.y - height) / 2 : (root.height - height) / 2)
        width: root.large ? Math.max(Theme.target, Math.min(root.width, words.y) - 2 * root.pad) : 0.75 * Theme.exampleSize
        height: width
        file: Theme.compact || Theme.cramped ? "" : root.entry.part("Art")
    }

    Flow {
        id: words

        readonly property bool inRow: (root.large || Theme.compact) && !Theme.cramped

        x: root.pad + (art.visible && !root.large ? art.width + Theme.gap : Theme.tight)
        y: Math.round(root.large ? root.height - height - root.pad : (root.height - height) / 2)
        width: root.width - x - root.pad
        spacing: Theme.unit

        Column {
            width: Math.floor(words.width - (words.inRow ? rules.width + words.spacing : 0))

            Label {
                width: parent.width
                font.pixelSize: root.large ? Theme.bodySize : Theme.captionSize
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

            slim: true
            glyph: Theme.compact ? "" : Icons.bulb
            text: qsTr("Rules")
            onClicked: root.navigator.open(`Rules/${root.entry.name}`)
        }
    }
}
