pragma Singleton
import QtQuick
import Conquer

// Small pieces of wording that several screens share.
QtObject {
    id: root

    readonly property var locale: App.preferences.language === "system" ? Qt.locale() : Qt.locale(App.preferences.language)

    // With more players than this, screens stop listing every name and score.
    readonly property int crowd: 4

    function date(when: var): string {
        const daysAgo = Math.round((new Date().setHours(0, 0, 0, 0) - new Date(when).setHours(0, 0, 0, 0)) / 86400000);
        //: A date, in the codes of QLocale.
        const format = qsTr("d MMM yyyy");
        const day = daysAgo === 0 ? qsTr("Today") : daysAgo === 1 ? qsTr("Yesterday") : when.toLocaleString(root.locale, format);
        return day + ", " + when.toLocaleString(root.locale, root.locale.timeFormat(Locale.ShortFormat).replace(":ss", ""));
    }

    // Who a stored match was played with.
    function company(summary: var): string {
        if (summary.players > root.crowd)
            return qsTr("%1 players").arg(summary.players);
        return summary.company === "solo" ? qsTr("One player") : summary.company === "against" ? qsTr("vs %1").arg(summary.others) : summary.others;
    }

    function scores(summary: var): string {
        if (!(summary.players > root.crowd))
            return summary.scores;
        return summary.rank > 0 ? qsTr("Place %1").arg(summary.rank) : "";
    }

    function some(names: var): string {
        const all = Array.from(names);
        return all.length <= root.crowd ? all.join(", ") : root.fill(qsTr("%1 and %2 more"), [all.slice(0, 2).join(", "), all.length - 2]);
    }

    // The winner first and then by score. The player leads those who are level with them.
    function ranked(game: GameModel): var {
        return Array.from(game.players).sort((one, other) => (other === game.winner) - (one === game.winner) || other.score - one.score || other.mine - one.mine || one.seat - other.seat);
    }

    // From 1. Equal scores share a place.
    function placeOf(player: PlayerModel, game: GameModel): int {
        return player === game.winner ? 1 : 1 + Array.from(game.players).filter(other => other === game.winner || other.score > (player?.score ?? 0)).length;
    }

    // "1:05"
    function clock(milliseconds: int): string {
        const seconds = Math.floor(milliseconds / 1000);
        return Math.floor(seconds / 60) + ":" + String(seconds % 60).padStart(2, "0");
    }

    function outcome(game: GameModel): string {
        switch (game.outcome) {
        case GameModel.Win:
            return qsTr("You win!");
        case GameModel.Draw:
            return qsTr("It's a draw");
        case GameModel.NoResult:
            return qsTr("No result");
        case GameModel.Finished:
            return qsTr("Finished!");
        default:
            return game.winner ? qsTr("%1 wins").arg(game.winner.name) : qsTr("Game over");
        }
    }

    function nameOf(player: PlayerModel, game: GameModel): string {
        return player === game.me && !game.sharedDevice ? qsTr("You") : player?.name ?? "";
    }

    function team(number: int): string {
        return [qsTr("Suns"), qsTr("Moons"), qsTr("Stars"), qsTr("Comets")][number - 1] ?? "";
    }

    // "Round 3 of 6"
    function round(party: PartyModel): string {
        return party.playOff ? qsTr("Play-off") : root.fill(qsTr("Round %1 of %2"), [party.round, party.rounds]);
    }

    // What is special about that round, if anything is.
    function stakes(party: PartyModel): string {
        if (party.stage === PartyModel.TryOut)
            return qsTr("Try-out: this doesn't count");
        if (party.playOff)
            return qsTr("Tied for first: %1").arg(root.some(Array.from(party.standings.contestants).filter(one => one.playsOff).map(one => one.name)));
        return party.countsDouble ? qsTr("Double points") : "";
    }

    // What a stand-in has cost the player in the last round, if anything.
    function cost(party: PartyModel): string {
        const docked = party.standings.me?.docked ?? 0;
        return docked > 0 ? qsTr("A bot played for you in the last round, which cost you %n point(s).", "", docked) : "";
    }

    // What the first of those who wait to be let in is asking for.
    function request(lobby: LobbyModel): string {
        return root.fill(lobby.newcomerWatches ? qsTr("%1 asks to watch") : qsTr("%1 asks to join"), [lobby.newcomerName]);
    }

    function strength(level: string): string {
        return ({
                novice: qsTr("Novice"),
                easy: qsTr("Easy"),
                medium: qsTr("Medium"),
                hard: qsTr("Hard"),
                expert: qsTr("Expert")
            })[level];
    }

    // How a bot of that level plays.
    function manner(level: string): string {
        return ({
                novice: qsTr("Novice: half asleep"),
                easy: qsTr("Easy: still learning"),
                medium: qsTr("Medium: quick and steady"),
                hard: qsTr("Hard: shows no mercy"),
                expert: qsTr("Expert: never blinks")
            })[level];
    }

    // The leaders' and the player's, for a screen reader.
    function spokenScores(game: GameModel): string {
        return root.ranked(game).filter((player, place) => place < root.crowd || player.mine).map(player => root.fill(qsTr("%1: %2"), [root.nameOf(player, game), player.score])).join(", ");
    }

    function reaction(word: string): string {
        const words = {
            hello: qsTr("Hello"),
            nice: qsTr("Nice"),
            wow: qsTr("Wow"),
            oops: qsTr("Oops"),
            haha: qsTr("Haha"),
            //: Short for "good game".
            gg: qsTr("GG")
        };
        return words[word] ?? word;
    }

    // Fills in %1, %2 and so on at one stroke, and isolates each detail. A chain of arg() would look
    // inside a player's name, and a bare one lets a right-to-left name reorder the sentence.
    function fill(sentence: string, details: var): string {
        return App.fill(sentence, details);
    }
}
