import QtQuick
import Conquer
import ".."
import "../controls"
import "../games"

MenuScreen {
    id: root

    readonly property GameEntry entry: Catalog.find(gameId)

    title: qsTr("How to play %1").arg(entry.title)
    bare: true
    pairs: true

    // There is more to read here than there are controls to move between.
    Keys.onDownPressed: scrollBy(Theme.exampleSize)
    Keys.onUpPressed: scrollBy(-Theme.exampleSize)

    footer: Button {
        readonly property bool inMatch: root.game.phase === GameModel.Playing || root.game.phase === GameModel.Countdown
        // Starting anything else would leave the room.
        readonly property bool inRoom: root.navigator.roomDepth() >= 0

        x: (root.footerWidth - width) / 2
        width: Math.min(root.footerWidth, Theme.columnWidth)
        focus: true
        main: true
        text: inMatch ? qsTr("Back to the match") : inRoom ? qsTr("Back to the room") : root.entry.has("Tutorial") ? qsTr("Try the tutorial") : qsTr("Play a bot")
        onClicked: inMatch || inRoom ? root.navigator.back() : root.navigator.open(root.entry.has("Tutorial") ? `Tutorial/${root.gameId}` : `Game/${root.gameId}/bot`)
    }

    Part {
        width: root.innerWidth
        file: root.entry.part("Rules")
    }
}
