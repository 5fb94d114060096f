import QtQuick
import Conquer
import "../.."
import "../../controls"

// A player's name over their score.
Column {
    id: root

    required property GameModel game
    required property PlayerModel player
    required property bool showsScore
    required property color ink
    // Goes before the name.
    property string rank
    property int size: Theme.figureSize

    Caption {
        x: Theme.tight
        width: root.width - 2 * x
        horizontalAlignment: Text.AlignHCenter
        color: root.ink
        font.pixelSize: root.showsScore || root.game.playerCount > 2 ? Theme.captionSize : Theme.bodySize
        font.weight: Font.Bold
        wrapMode: Text.NoWrap
        text: root.rank + Words.nameOf(root.player, root.game)
    }

    Title {
        x: Theme.tight
        width: root.width - 2 * x
        visible: root.showsScore
        horizontalAlignment: Text.AlignHCenter
        color: root.ink
        font.pixelSize: root.size
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: Theme.boardCaptionSize
        wrapMode: Text.NoWrap
        text: (root.game.playerCount === 1 && root.game.outcome === GameModel.Finished && App.best.resultOf(root.game)) || root.player.score
    }
}
