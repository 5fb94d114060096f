import QtQuick
import Conquer
import "../.."
import "../../controls"

// Tells one player what letting go would do, and what has just happened to them.
Item {
    id: root

    required property DotsModel dots
    required property DotsSeat seat
    // Otherwise being frozen is said on the board itself.
    property bool saysFrozen: false
    // What was last said of a long chain, and what that scored.
    property string praise
    property int earned: 0
    readonly property GameModel game: dots.game
    readonly property int number: seat?.player?.seat ?? -1
    readonly property bool frozen: saysFrozen && (seat?.frozenLeft ?? 0) > 0
    readonly property bool confused: (seat?.confusedLeft ?? 0) > 0
    readonly property int pending: seat?.player?.playing && !game.replay ? seat.pending : 0
    readonly property string words: (seat?.pending ?? 0) === 0 && news.text ? news.text : guidance()
    readonly property bool praises: words === `+${earned} ${praise}`
    readonly property bool callsOut: !card.visible && !Theme.enlarged && width >= Theme.panelWidth && height >= Theme.buttonHeight + Theme.unit && (pending > 0 || praises)

    function nameOf(other: int): string {
        return root.game.player(other)?.name ?? "";
    }

    function promise(): string {
        const points = root.seat.pending;
        if (root.seat.willFreeze)
            return qsTr("Let go to score %1 and freeze them").arg(points);
        if (root.seat.willConfuse)
            return qsTr("Let go to score %1 and confuse them").arg(points);
        if (root.seat.willBreak)
            return qsTr("Let go now to break their chain!");
        return (App.usesKeys ? qsTr("End the chain to score %1") : qsTr("Let go to score %1")).arg(points);
    }

    function announceClear(count: int): void {
        App.announce(Words.fill(qsTr("Cleared %1. Your score is %2."), [count, root.seat?.player?.score ?? 0]));
    }

    function praiseOf(length: int): string {
        return length >= 12 ? qsTr("Unstoppable!") : length >= 9 ? qsTr("Huge chain!") : length >= 6 ? qsTr("Long chain!") : "";
    }

    // The promise in few words.
    function urging(): string {
        return root.seat.willFreeze ? qsTr("Freeze them!") : root.seat.willConfuse ? qsTr("Confuse them!") : root.seat.willBreak ? qsTr("Break their chain!") : root.praiseOf(root.seat.chain.length) || (App.usesKeys ? qsTr("End the chain") : qsTr("Let go to score"));
    }

    // Of the newest piece among the level's goals.
    function lesson(): string {
        const has = kind => Array.from(root.dots.goals).some(goal => goal.kind === kind);
        if (Array.from(root.dots.ice).includes(2))
            return qsTr("Thick ice takes two dots to melt");
        if (has(DotsModel.Rock))
            return qsTr("Clear a dot beside a rock to break it");
        if (has(DotsModel.Anchor))
            return qsTr("Clear the dots under an anchor to sink it");
        return has(DotsModel.Ice) ? qsTr("Clear a dot on ice to melt it") : qsTr("Close a square to clear its whole colour");
    }

    function guidance(): string {
        if (root.game.replay)
            return "";
        if (!root.seat || !root.seat.player?.playing)
            return root.game.phase === GameModel.Over || !root.game.local ? "" : qsTr("You are watching");
        if (root.seat.pending > 0)
            return root.promise();
        if (root.seat.mirrored)
            return qsTr("This chain is still mirrored");
        if (root.dots.mode === DotsModel.Moves && root.seat.movesLeft === 0)
            return qsTr("You have used all your chains");
        if (root.seat.chainsCleared > 0)
            return "";
        if (root.dots.level > 1)
            return root.lesson();
        if (!App.usesKeys)
            return root.game.sharedDevice ? qsTr("Start your chains on your half") : qsTr("Drag through dots of one colour");
        if (!root.game.sharedDevice)
            return qsTr("Arrow keys move. Space starts a chain and ends it.");
        return root.number === 0 ? qsTr("W A S D and Space") : qsTr("Arrow keys and Enter");
    }

    implicitHeight: Theme.adviceHeight

    Notice {
        id: news
    }

    Label {
        id: sentence

        readonly property bool praises: root.praises && !root.callsOut

        anchors.fill: parent
        anchors.leftMargin: Theme.unit
        anchors.rightMargin: Theme.unit
        visible: !card.visible && !root.callsOut
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
        wrapMode: praises && width > 2.5 * height ? Text.NoWrap : Text.WordWrap
        fontSizeMode: Text.Fit
        minimumPixelSize: 0.85 * Theme.boardCaptionSize
        color: praises ? Theme.accentText : root.words === news.text ? news.ink : root.seat?.pending > 0 ? Theme.text : Theme.quietText
        font.pixelSize: praises ? Theme.figureSize : Theme.bodySize
        font.weight: praises || root.seat?.pending > 0 ? Font.ExtraBold : Font.DemiBold
        // A layout is wasted while the callout speaks for it.
        text: root.callsOut ? "" : root.words

        TextPlate {
            color: sentence.praises ? Theme.accent : Theme.panel
        }
    }

    Callout {
        anchors.centerIn: parent
        visible: root.callsOut
        room: root.width
        points: root.pending || root.earned
        words: root.pending > 0 ? root.urging() : root.praise
        ink: root.pending > 0 ? Theme.pieces[root.seat.colour] : Theme.accent

        Accessible.role: Accessible.StaticText
        Accessible.name: root.words
    }

    NumberAnimation on scale {
        id: pop

        running: false
        from: 0.5
        to: 1
        duration: Theme.burst
        easing.type: Easing.OutBack
    }

    EffectCard {
        id: card

        width: root.width
        anchors.verticalCenter: parent.verticalCenter
        visible: root.frozen || root.confused
        seat: root.seat
        frozen: root.frozen
        slim: root.height < 6 * Theme.unit
        terse: root.height < (isNarrow ? 1.5 : 1) * Theme.adviceHeight && !slim
        upright: root.height >= 2.5 * Theme.adviceHeight
    }

    Connections {
        target: root.dots

        function onCleared(seat: int, cells: var, colour: int, points: int): void {
            if (seat !== root.number)
                return;
            const count = cells.length;
            if (count >= 6) {
                root.praise = root.praiseOf(count);
                root.earned = points;
                news.say(`+${points} ${root.praise}`, Theme.gold);
                pop.restart();
            } else if (Qt.colorEqual(news.ink, Theme.bad)) {
                // Whatever went wrong is over.
                news.text = "";
            }
            // Later, when the score has followed.
            Qt.callLater(root.announceClear, count); // qmllint disable
        }

        function onDropped(seat: int, why: int, by: int): void {
            if (why === DotsModel.Broken && seat === root.number)
                news.say(qsTr("%1 broke your chain from below").arg(root.nameOf(by)), Theme.bad);
            else if (why === DotsModel.Broken && by === root.number)
                news.say(qsTr("You broke %1's chain!").arg(root.nameOf(seat)), Theme.good);
            else if (why === DotsModel.Timeout && seat === root.number)
                news.say(qsTr("Too slow: a chain must keep growing"), Theme.bad);
        }

        function onHit(seat: int, by: int, power: int, shielded: bool): void {
            if (!shielded && seat === root.number)
                App.announce(power === DotsModel.Freeze ? qsTr("Frozen!") : qsTr("Confused!"));
            else if (seat === root.number)
                news.say(qsTr("Your shield held"), Theme.good);
            else if (shielded && by === root.number)
                news.say(qsTr("%1 has a shield").arg(root.nameOf(seat)), Theme.gold);
            else if (by === root.number)
                news.say((power === DotsModel.Freeze ? qsTr("%1 is frozen!") : qsTr("%1 is confused!")).arg(root.nameOf(seat)), Theme.good);
        }

        function onShuffled(): void {
            news.say(qsTr("No moves left, so here is a shuffle"), Theme.gold);
        }

        function onLastCall(): void {
            news.say(qsTr("Last call! The clock is running"), Theme.gold);
        }
    }

    Connections {
        target: root.game

        // One lost chain can have several moves refused. The first word on it is the useful one.
        function onInteractionCancelled(seat: int, reason: string): void {
            if (seat === root.number && !(news.text && Qt.colorEqual(news.ink, Theme.bad)))
                news.say(reason, Theme.bad);
        }

        function onReplaced(): void {
            news.text = "";
        }
    }
}
