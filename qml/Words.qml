pragma Singleton
import QtQuick
import Conquer

// Small pieces of wording that several screens share.
QtObject {
    // "1:05"
    function clock(milliseconds: int): string {
        const seconds = Math.floor(milliseconds / 1000);
        return Math.floor(seconds / 60) + ":" + String(seconds % 60).padStart(2, "0");
    }

    function nameOf(player: PlayerModel, game: GameModel): string {
        return player === game.me && !game.sharedDevice ? qsTr("You") : player?.name ?? "";
    }

    // Fills in %1, %2 and so on at one stroke. A chain of arg() would look inside a player's name.
    function fill(sentence: string, details: var): string {
        return sentence.replace(/%([1-9])/g, (whole, place) => String(details[place - 1] ?? whole));
    }
}
