import QtQuick
import Conquer
import "../.."
import "../../controls"

// A match of tic-tac-toe. In a wide window the players and the buttons move beside the board.
MatchView {
    id: root

    required property GameModel game
    readonly property bool wide: width > 1.2 * height
    readonly property real topBar: Theme.target + Theme.unit
    readonly property real above: first.height + Theme.target + (Theme.compact ? 1 : 1.5) * Theme.gap
    readonly property real faceSize: Theme.enlarged ? Theme.target : Math.round(Math.min(Theme.exampleSize, (wide ? 0.17 : Theme.compact ? 0.08 : 0.135) * height))
    readonly property real below: game.replay ? Theme.gap : game.local ? Theme.buttonHeight + 2 * Theme.gap : 2 * Theme.target
    readonly property real panel: wide ? Math.min(Theme.panelWidth, board.x - 2 * Theme.margin) : Math.min(board.width, width - 2 * Theme.margin)
    // A bot answers at once, so its turn is shown to last until its mark has been drawn.
    property bool answering: false
    property int lastSeat: 0
    readonly property int shownTurn: answering ? 1 : model.turn

    function prompt(): string {
        const player = root.game.players[root.shownTurn];
        if (!player || root.game.replay)
            return "";
        if (squares.aimed >= 0 && model.myTurn)
            return qsTr("Tap it again to mark it");
        if (!player.mine || root.game.sharedDevice)
            return qsTr("%1 to play").arg(player.name);
        const open = Array.from(model.openBoards);
        const places = [qsTr("top left"), qsTr("top middle"), qsTr("top right"), qsTr("middle left"), qsTr("in the centre"), qsTr("middle right"), qsTr("bottom left"), qsTr("bottom middle"), qsTr("bottom right")];
        return open.length === 0 ? qsTr("Your turn") : qsTr("Your turn, %1").arg(open.filter(Boolean).length === 1 ? places[open.indexOf(true)] : qsTr("on any board"));
    }

    aside: wide ? Qt.rect(board.x + board.width + Theme.gap, board.y, Math.min(Theme.panelWidth, board.x - 2 * Theme.gap), board.height) : Qt.rect(board.x, board.y + board.height + Theme.tight, board.width, Math.min(3 * Theme.target, height - board.y - board.height - Theme.unit))

    Keys.onPressed: event => {
        event.accepted = game.local && [Qt.Key_H, Qt.Key_U, Qt.Key_Backspace].includes(event.key);
        if (event.accepted && !event.isAutoRepeat)
            (event.key === Qt.Key_H ? hint : undo).clicked();
    }

    TicTacToeModel {
        id: model

        game: root.game
        onMarked: (seat, cell) => {
            root.lastSeat = seat;
            root.answering = root.game.local && !root.game.replay && !root.game.player(seat).mine;
            if (root.game.player(seat).mine)
                App.knock(DeviceModel.Light);
            (seat === 0 ? first : second).react("fierce");
            if (!root.game.player(seat).mine || root.game.sharedDevice)
                App.announce(Words.fill(qsTr("%1 marks column %2, row %3"), [root.game.player(seat).name, cell % model.side + 1, Math.floor(cell / model.side) + 1]));
            board.draw(cell, root.answering ? Theme.beat : 0);
        }
        onUndone: {
            App.play("unlink");
            App.announce(qsTr("Move taken back"));
        }
        onHintChanged: {
            if (hint >= 0)
                App.play("down");
        }
    }

    Connections {
        target: root.game

        function onInteractionCancelled(seat: int, reason: string): void {
            App.announce(reason);
            App.play("refused");
        }
    }

    MatchBoard {
        id: board

        x: Math.round((root.width - width) / 2)
        y: Math.round(root.wide ? (root.height - height) / 2 : root.topBar + root.above + (root.height - root.topBar - root.above - root.below - height) * (model.side > 3 ? 0.1 : 0.25))
        side: Math.min((model.side > 3 ? 2 : 1.6) * Theme.columnWidth, root.wide ? Math.min(Theme.compact ? root.height - 2 * Theme.margin : 0.86 * root.height, root.width - 2 * Theme.narrowPanelWidth - 4 * Theme.margin) : Math.min(root.width - (model.side > 3 ? Theme.unit : 2 * Theme.margin), root.height - root.topBar - root.above - root.below))
        match: model
        onPenDown: App.play(root.lastSeat === 0 ? "link-3" : "link-5")
        onPensChanged: root.answering = root.answering && pens > 0
        onIsWonChanged: {
            if (isWon)
                App.play("clear-big");
        }

        Squares {
            id: squares

            anchors.centerIn: parent
            focus: true
            match: model
            board: board
        }
    }

    Flow {
        id: tags

        readonly property real each: root.wide ? width : Math.floor((width - spacing) / 2)

        x: root.wide ? board.x - Theme.margin - width : Math.round((root.width - width) / 2)
        y: Math.round(root.wide ? (root.height - height - Theme.target) / 2 : board.y - root.above)
        width: root.panel
        spacing: Theme.gap

        SeatTag {
            id: first

            width: tags.each
            faceSize: root.faceSize
            game: root.game
            seat: 0
            isUp: root.shownTurn === 0
        }

        SeatTag {
            id: second

            width: tags.each
            faceSize: root.faceSize
            game: root.game
            seat: 1
            isUp: root.shownTurn === 1
        }
    }

    Label {
        x: tags.x
        y: tags.y + tags.height + (Theme.compact ? Theme.tight : Theme.gap)
        width: tags.width
        height: Theme.target
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
        font.pixelSize: Theme.compact ? Theme.bodySize : Theme.headingSize
        font.weight: Font.ExtraBold
        fontSizeMode: Text.Fit
        minimumPixelSize: Theme.boardCaptionSize
        maximumLineCount: 2
        text: root.prompt()
        onTextChanged: text => {
            if (model.myTurn && !root.answering)
                App.announce(text);
        }
    }

    Flow {
        x: root.wide ? board.x + board.width + Theme.margin : tags.x
        y: Math.round(root.wide ? tags.y : board.y + board.height + 1.5 * Theme.gap)
        width: root.panel
        visible: root.game.local && !root.game.replay
        spacing: Theme.gap

        Button {
            id: hint

            width: tags.each
            wraps: false
            glyph: width < Theme.narrowPanelWidth ? "" : Icons.bulb
            text: qsTr("Hint")
            onClicked: {
                model.askForHint();
                squares.forceActiveFocus();
            }
        }

        Button {
            id: undo

            width: tags.each
            opacity: model.canUndo ? 1 : Theme.dimmed
            wraps: false
            glyph: width < Theme.narrowPanelWidth ? "" : Icons.undo
            text: qsTr("Undo")
            onClicked: {
                if (model.canUndo)
                    root.game.undo();
            }
        }
    }
}
