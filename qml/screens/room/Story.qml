import QtQuick
import Conquer
import "../.."
import "../../controls"

// How a match went, in one line, from the race between the first two.
Caption {
    id: root

    required property GameModel game

    // The winner's lead after each moment at which either scored.
    function leads(winner: PlayerModel, second: PlayerModel): var {
        const scores = [0, 0];
        const moves = [winner, second].reduce((all, player, side) => all.concat(Array.from(root.game.race(player.seat)).map(point => [point.x, side, point.y])), []).sort((one, other) => one[0] - other[0]);
        return moves.map(([time, side, score], at) => {
            scores[side] = score;
            return moves[at + 1]?.[0] === time ? 0 : scores[0] - scores[1];
        }).filter(lead => lead !== 0);
    }

    function told(): string {
        const [winner, second] = Words.ranked(root.game);
        if (!second || winner !== root.game.winner || !second.playing || winner.score <= second.score)
            return "";
        const gaps = root.leads(winner, second);
        const behind = -Math.min(0, ...gaps);
        const changes = gaps.filter((lead, at) => at > 0 && lead * gaps[at - 1] < 0).length;
        const margin = winner.score - second.score;
        const isMe = winner.mine && !root.game.sharedDevice;
        if (behind >= Math.max(2, winner.score / 10))
            return isMe ? qsTr("You came back from %1 behind").arg(behind) : Words.fill(qsTr("%1 came back from %2 behind"), [winner.name, behind]);
        if (changes >= 3)
            return qsTr("The lead changed hands %1 times").arg(changes);
        if (margin <= winner.score / 10)
            return qsTr("Decided by only %1").arg(margin);
        if (behind > 0)
            return qsTr("Decided by a gap of %1").arg(margin);
        return isMe ? qsTr("You led all the way") : qsTr("%1 led all the way").arg(winner.name);
    }

    visible: text !== ""
    horizontalAlignment: Text.AlignHCenter
    color: Theme.gold
    font.weight: Font.Bold
    text: told()
}
