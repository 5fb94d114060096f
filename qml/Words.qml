pragma Singleton
import QtQuick
import Conquer

// Small pieces of wording that several screens share.
QtObject {
    id: root

    readonly property var locale: App.preferences.language === "system" ? Qt.locale() : Qt.locale(App.preferences.language)

    function date(when: var): string {
        //: A date, in the codes of QLocale.
        return when.toLocaleString(root.locale, qsTr("d MMM yyyy") + ", " + root.locale.timeFormat(Locale.ShortFormat).replace(":ss", ""));
    }

    // Who a stored match was played with.
    function company(summary: var): string {
        return summary.company === "solo" ? qsTr("One player") : summary.company === "against" ? qsTr("vs %1").arg(summary.others) : summary.others;
    }

    // "1:05"
    function clock(milliseconds: int): string {
        const seconds = Math.floor(milliseconds / 1000);
        return Math.floor(seconds / 60) + ":" + String(seconds % 60).padStart(2, "0");
    }

    function nameOf(player: PlayerModel, game: GameModel): string {
        return player === game.me && !game.sharedDevice ? qsTr("You") : player?.name ?? "";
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

    // Fills in %1, %2 and so on at one stroke. A chain of arg() would look inside a player's name.
    function fill(sentence: string, details: var): string {
        return sentence.replace(/%([1-9])/g, (whole, place) => String(details[place - 1] ?? whole));
    }
}
