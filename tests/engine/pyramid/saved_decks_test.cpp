// Decks as people, spreadsheets and other programs write them.
#include "engine/pyramid/deck.h"
#include "tests/support/suite.h"

#include <algorithm>

namespace saved_decks_test {

using namespace conquer;
using namespace conquer::pyramid;

const Words eight{"Hedgehog", "Locust", "Scarab", "Clay Jar", "Ibis", "Mason", "Lion", "Sphinx"};
const std::string legal = "Champion: Neferi\n3 " + join(eight, "\n3 ") + "\n";
const std::string leftOut = "Pyramid has no sideboard, so those cards are left out.";

/// What the text adds to the legal deck, and then all that the player is told.
std::string outcomeOf(const std::string& text) {
    const ReadDeck read = readDeck(linesOf(text));
    Words said;
    for (const auto& [name, count] : read.deck.counts) {
        if (count != 3 || std::ranges::count(eight, name) == 0) {
            said.push_back(std::to_string(count) + " " + name + ".");
        }
    }
    for (const auto& reasons : {read.faults, read.remarks, faultsOf(read.deck)}) {
        for (const Reason& reason : reasons) {
            said.push_back(spell(reason));
        }
    }
    return join(said, " ");
}

#define COMPARE_FOR(text, actual, expected)                                                        \
    QCOMPARE(QString::fromStdString((text) + " -> " + (actual)),                                   \
             QString::fromStdString((text) + " -> " + (expected)))

class SavedDecksTest : public QObject {
    Q_OBJECT

private slots:
    void everyWayToWriteACountIsRead() {
        // clang-format off
        const Words forms{
            "3 Asp", "3x Asp", "3X asp", "3 x Asp", "3xAsp", "3× Asp", "x3 Asp", "Asp x3",
            "Asp 3x", "Asp ×3", "Asp×3", "Asp ✕ 3", "Asp *3", "3*Asp", "Asp 3", "Asp (3)",
            "Asp(3)", "Asp (x3)", "Asp [3]", "Asp {3}", "(3) Asp", "[3] Asp", "Asp (3 copies)",
            "3 copies of Asp", "Asp,3", "Asp, 3", "3,Asp", "Asp;3", "Asp ; 3", "3;Asp",
            "Asp,3,,", "\"Asp\",3", "\"3\",\"Asp\"", "“Asp”; 3", "Asp\t3", "3\tAsp",
            "| 3 | Asp |", "Asp: 3", "Asp = 3", "Asp - 3", "Asp-3", "Asp – 3", "3 - Asp",
            "Asp,3.0", "- 3 Asp", "* 3x Asp", "• Asp x3", "9. 3 Asp", "9) Asp x3", "**3** Asp",
            "３ Asp", "Ａｓｐ（３）", "٣ Asp", "Asp، ۳", "३ Asp", "3\u00a0Asp", "3\u202fAsp",
            "3\u3000Asp", "\u200e3 Asp\u200f", "\u2068Asp\u2069 x3", "3 [BASE:12] Asp",
            "3 Asp (BASE) 12", "3 Asp (M21) 12a *F*", "3 Asp [BASE] #12", "Asp (BASE) x3",
            "3 Asp|BASE", "3 Asp # 1 drop", "3 Asp ; cheap, quick", "Asp (3) // 2 would do",
            "Main,3,Asp", "3 Asp x3", "1 Asp\n2 Asp",
            "Asp (3 cards)", "three Asp", "Asp (three)", ";Asp;3", "```\n3 Asp\n```"};
        // clang-format on
        for (const std::string& form : forms) {
            COMPARE_FOR(form, outcomeOf(legal + form), std::string("3 Asp."));
        }
    }

    void aNumberThatMayBeTheCountIsNeverDroppedInSilence() {
        for (const auto& [line, count] :
             std::map<std::string, std::string>{{"Asp # 3", "3"},
                                                {"Asp // x3", "3"},
                                                {"Asp # 3 of these", "1"},
                                                {"Asp (3 in all)", "1"},
                                                {"Asp (BASE) 3", "1"},
                                                {"Asp (twice)", "1"},
                                                {"Asp (³)", "1"},
                                                {"3 Asp # maybe 2", "3"},
                                                {"3 Asp (maybe 2)", "3"},
                                                {"2 Asp (3)", "2"},
                                                {"2 Asp; 2 Gecko", "2"},
                                                {"2 Asp // 2 Gecko", "2"},
                                                {"2 Asp, 2 Gekko", "2"}}) {
            COMPARE_FOR(line, outcomeOf(legal + line),
                        count + " Asp. Line 10: “" + line + "” is read as " + count + " Asp.");
        }
        for (const std::string line : {"3 Asp 2", "Asp,3,1", "Asp;3;1", "2.5 Asp", "3. Asp"}) {
            COMPARE_FOR(line, outcomeOf(legal + line),
                        "Line 10: The count in “" + line +
                            "” is not clear. Write it like “2 Asp”.");
        }
        QCOMPARE(outcomeOf(legal + "3 Asp, 2 Gecko"),
                 "Line 10: Put each card on a line of its own.");
    }

    void everyWayToMarkASideboardLeavesItOutWithANotice() {
        for (const std::string heading : {"Sideboard",
                                          "//Sideboard",
                                          "# Sideboard",
                                          "; sideboard",
                                          "Sideboard:",
                                          "SIDEBOARD (2)",
                                          "SB:",
                                          "// Side",
                                          "[Sideboard]",
                                          "Maybeboard",
                                          "// MAYBEBOARD",
                                          "Side board",
                                          "Side Deck",
                                          "!side",
                                          "## Sideboard ##",
                                          "--- Sideboard ---",
                                          "**Sideboard**",
                                          "Sideboard - 2 cards",
                                          "Sideboard (against Khef)",
                                          "// Sideboard against Khef",
                                          "My sideboard",
                                          "// Side deck vs swarm",
                                          "// SB vs swarm",
                                          "\"Sideboard\",,",
                                          "Ｓｉｄｅｂｏａｒｄ：",
                                          "\u200fSideboard",
                                          "Sideboard: 1 Asp",
                                          "\nSideboard\n",
                                          "Sideboard\n// Minions"}) {
            COMPARE_FOR(heading, outcomeOf(legal + heading + "\n2 Gecko"), leftOut);
        }
        for (const std::string line :
             {"SB: 2 Gecko", "sb 2 Gecko", "SB: 2 [BASE:3] Gecko", "2 Gecko (sideboard)",
              "2x Gecko [Maybeboard{noDeck}]", "Gecko,2,Sideboard", "2 Gecko # sideboard",
              "SB: 2 Unknown", "// Sideboard\n2 Gecko\n// Main"}) {
            COMPARE_FOR(line, outcomeOf(legal + line + "\n1 Asp"), "1 Asp. " + leftOut);
        }
        QCOMPARE(outcomeOf("# Sideboard ideas are in my notes\n" + legal), "");
    }

    void aLastBlockWithoutAHeadingGetsANoticeOfWhatWasDone() {
        const std::string added =
            "2 Gecko. The cards from line 11 on may be a sideboard, but were added to the deck. To "
            "leave them out, write “Sideboard” above them.";
        for (const std::string gap : {"", "-----", ",,", "# for the sideboard, perhaps",
                                      "// My side deck", "# maybe 2?", "# Sideboard: none"}) {
            COMPARE_FOR(gap, outcomeOf(legal + gap + "\n2 Gecko\n\n# 26 cards\n"), added);
        }
        QCOMPARE(outcomeOf(legal + "\n2 Gecko\n1 Lion"),
                 "The cards from line 11 on look like a sideboard and do not fit in the deck, so "
                 "they are left out.");
        QCOMPARE(outcomeOf(legal + "\nMinions\n2 Gecko"), "2 Gecko.");
        QCOMPARE(outcomeOf(join(split(legal + "2 Gecko", "\n"), "\n\n")), "2 Gecko.");
        QCOMPARE(outcomeOf("2 Gecko\n1 Asp\n\n" + legal), "1 Asp. 2 Gecko.");
    }

    void aSpreadsheetsHeaderSaysWhichColumnIsTheCount() {
        for (const std::string separator : {",", ";", "\t", " | "}) {
            const auto row = [&](const Words& cells) { return join(cells, separator) + "\n"; };
            std::string sheet = row({"Champion", "Neferi", "", "", ""}) +
                                row({"#", "Card name", "Cost", "Qty", "Notes"});
            for (const std::string& name : eight) {
                sheet += row({"", name, "1", "3", "\"good, 2 ways\""});
            }
            COMPARE_FOR(separator, outcomeOf(sheet + row({"", "Total", "", "24", ""})),
                        std::string());
            COMPARE_FOR(separator, outcomeOf(sheet + row({"9", "Gecko", "1", "2", "Sideboard"})),
                        leftOut);
            QVERIFY(outcomeOf(sheet + row({"9", "Asp", "2", "", "new"})).ends_with("as 1 Asp."));
            QCOMPARE(readDeck(linesOf(row({"Name", "Count"}))).deck.name, "");
        }
    }

    void aNameKeepsItsOwnDigitsAndSigns() {
        for (const std::string name : {"فريق ٣", "Count, 3; #1 (x2)", "Ｍｉｎｅ：", "Sideboard"}) {
            const ReadDeck read = readDeck(linesOf("\u200ename： " + name + "\n" + legal));
            QCOMPARE(read.deck.name, name);
            QVERIFY(readDeck(linesOf(itemOf(read.deck).text())).deck == read.deck);
        }
    }
};

const bool added = test::addSuite<SavedDecksTest>();

} // namespace saved_decks_test

#include "saved_decks_test.moc"
