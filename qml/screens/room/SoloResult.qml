import QtQuick
import Conquer
import "../.."
import "../../controls"
import "../../games"

// Game over for one player, as the game's own Ending shows it, above what becomes of the match.
FocusScope {
    id: root

    required property GameModel game
    required property Navigator navigator
    readonly property Archive archive: navigator.archive

    signal watched

    Part {
        width: root.width
        height: keeping.y
        focus: true
        file: Catalog.find(root.game.gameId).extra("Ending")
        given: ({
                game: root.game,
                navigator: root.navigator
            })
    }

    // One button for both, since a match can be watched as soon as it is kept.
    Button {
        id: keeping

        x: Math.round((root.width - width) / 2)
        y: root.height - height - (Theme.compact ? Theme.tight : Theme.margin)
        width: Math.min(implicitWidth, root.width - 2 * Theme.margin)
        slim: true
        visible: root.archive.asking || root.archive.lastMatch !== "" || activeFocus
        quiet: !root.archive.asking
        glyph: Icons.history
        text: root.archive.asking ? qsTr("Keep this match") : qsTr("Watch replay")
        onClicked: {
            if (root.archive.asking)
                root.archive.keep();
            else if (root.archive.lastMatch !== "")
                root.watched();
        }
    }
}
