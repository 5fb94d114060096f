pragma ComponentBehavior: Bound
import QtQuick
import Conquer
import "../.."
import "../../controls"

// What just happened, the latest last, and under it a word of advice or a refusal. Older lines give
// way when there is no room.
Item {
    id: root

    required property PyramidModel duel
    property string advice
    property color ink: Theme.text
    // In a column of its own, it reads as a list, and a long line wraps.
    property bool listed: false
    readonly property var lines: Array.from(duel.log)
    readonly property real lineHeight: Math.ceil(1.3 * Theme.captionSize)
    readonly property real adviceHeight: advice === "" ? 0 : word.contentHeight + (listed ? Theme.unit : 0)
    readonly property int room: listed ? lines.length : Math.max(0, Math.min(lines.length, 3, Math.floor((height - adviceHeight) / lineHeight)))
    readonly property real start: Math.round((height - rows.height - adviceHeight) / (listed ? 1 : 2))
    readonly property Lore lore: Lore {}
    readonly property var minions: [...Array.from(PyramidCards.minions).map(card => card.name), "Grub"].map(name => lore.title(name))

    // Both sides may have the same minion, so a line that starts with one gets its owner's name.
    function attributed(text: string, seat: int): string {
        const player = root.duel.game.players[seat];
        return player && root.minions.some(name => text.startsWith(name + " ")) ? `${Words.nameOf(player, root.duel.game)}: ${text}` : text;
    }

    onAdviceChanged: settling.restart()

    // Advice passes through several sentences in one move, and a refusal has been said already.
    Timer {
        id: settling

        interval: Theme.clockStep
        onTriggered: App.announce(Qt.colorEqual(root.ink, Theme.bad) || root.duel.busy ? "" : root.advice)
    }

    Connections {
        target: root.duel

        function onBusyChanged(): void {
            settling.restart();
        }

        function onLogChanged(): void {
            const line = Array.from(root.duel.log).pop();
            App.announce(line ? root.attributed(line.text, line.seat) : "");
        }
    }

    Panel {
        x: root.listed ? -Theme.tight : 0
        y: Math.max(0, root.start) - Theme.tight
        width: root.width - 2 * x
        height: Math.min(root.height, rows.height + root.adviceHeight) + 2 * Theme.tight
        visible: rows.height + root.adviceHeight > 0
        radius: Theme.gap
    }

    Column {
        id: rows

        y: root.start
        height: root.room > 0 ? implicitHeight : 0
        spacing: root.listed ? Theme.tight : 0

        Repeater {
            model: 12

            Caption {
                required property int index
                readonly property var line: index < root.room ? root.lines[root.lines.length - root.room + index] : undefined

                width: root.width
                visible: line !== undefined
                opacity: rows.y + y >= 0 ? 1 : 0
                horizontalAlignment: root.listed ? Text.AlignLeft : Text.AlignHCenter
                color: index < root.room - 1 ? Theme.quietText : Theme.text
                font.weight: Font.Normal
                lineHeight: root.lineHeight
                lineHeightMode: Text.FixedHeight
                fontSizeMode: root.listed ? Text.FixedSize : Text.HorizontalFit
                minimumPixelSize: 0.5 * Theme.boardCaptionSize
                wrapMode: root.listed ? Text.Wrap : Text.NoWrap
                text: line ? root.attributed(line.text, line.seat) : ""
            }
        }
    }

    Caption {
        id: word

        y: root.start + rows.height + root.adviceHeight - height
        width: root.width
        tallest: Math.max(root.height, 2.6 * Theme.boardCaptionSize)
        visible: text !== ""
        wrapMode: Theme.enlarged ? Text.WordWrap : Text.Wrap
        horizontalAlignment: root.listed ? Text.AlignLeft : Text.AlignHCenter
        verticalAlignment: Text.AlignBottom
        color: root.ink
        font.weight: Font.DemiBold
        text: root.advice

        Accessible.role: Accessible.AlertMessage
    }
}
