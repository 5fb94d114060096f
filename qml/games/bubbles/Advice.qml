import QtQuick
import Conquer
import "../.."
import "../../controls"

// One sentence for the player: what is going on, or else the level's tip.
Box {
    id: root

    required property BubblesModel match
    required property BubblesAim aim
    // It lies on a card, over something else, so the tip goes with the first shot or after a while.
    required property bool overlaid
    // Enlarged words shrink to this.
    required property real tallest
    readonly property BubblesSeat seat: match.mine
    readonly property string sentence: {
        if (!seat?.player?.playing || match.game.phase === GameModel.Over)
            return "";
        if (aim.withdrawn)
            return qsTr("Let go to keep the shot");
        if (news.text !== "")
            return news.text;
        if (seat.shotsLeft === 0)
            return match.seats.length > 1 ? qsTr("No shots left. The others play on.") : "";
        return overlaid && (seat.shotsFired > 0 || isRead) ? "" : match.tip;
    }
    readonly property bool isTip: sentence === match.tip
    readonly property bool isRead: match.game.time > Theme.longNotice

    height: words.contentHeight + 2 * Theme.unit
    visible: sentence !== ""
    radius: Theme.gap
    color: Theme.panel

    Label {
        id: words

        x: Theme.unit
        y: Theme.unit
        width: root.width - 2 * Theme.unit
        tallest: root.tallest - 2 * y
        horizontalAlignment: Text.AlignHCenter
        color: root.sentence === news.text ? news.ink : root.isTip ? Theme.gold : Theme.text
        font.pixelSize: Theme.compact || root.width < Theme.panelWidth ? Theme.captionSize : Theme.bodySize
        font.weight: Font.DemiBold
        text: root.sentence
    }

    Notice {
        id: news
    }

    Connections {
        target: root.overlaid ? null : root.seat

        function onMissed(at: point, zapped: bool): void {
            news.say(zapped ? qsTr("Zapped!") : qsTr("Too low: that shot is lost"), Theme.bad);
        }

        function onSent(count: int): void {
            news.say(qsTr("You sent %n bubble(s)", "", count), Theme.good);
        }
    }
}
