// From settings to the first board.
#include "engine/dots/rules.h"

namespace conquer::dots {
namespace {

constexpr int standardSide = 8;

std::optional<Reason> checkBoard(std::string_view text) {
    const Result<Board> board = parseBoard(text);
    return text.empty() || board ? std::nullopt : std::optional(board.reason());
}

Terms termsOf(const Setup& setup) {
    const Settings& chosen = setup.settings;
    Terms terms;
    terms.mode = choiceIn<Mode>(chosen, "mode");
    terms.target = numberIn(chosen, "target");
    terms.colours = numberIn(chosen, "colours");
    terms.loops = chosen.at("loops") == "on";
    terms.customBoard = !chosen.at("board").empty();
    terms.timeLimit = setup.bell.value_or(terms.timeLimit);
    if (setup.entrants.size() > 1 && chosen.at("powerups") != "off") {
        const bool wild = chosen.at("powerups") == "wild";
        terms.freeze.chance = wild ? 80 : 10;
        terms.confuse.chance = wild ? 120 : 10;
    }
    return terms;
}

Board deal(const Terms& terms, Random& random) {
    Board board{standardSide, standardSide, {}};
    do {
        board.dots.clear();
        for (int id = 1; id <= board.size(); ++id) {
            board.dots.push_back(newDot(terms, id, random));
        }
    } while (!hasMove(board));
    return board;
}

} // namespace

std::vector<Setting> settings() {
    return {
        {.key = "mode",
         .fallback = "race",
         .meaning = "first to the target, 60 seconds, or 30 chains each",
         .choices = choicesOf<Mode>()},
        {.key = "target",
         .fallback = "100",
         .meaning = "the score that wins a race",
         .min = 1,
         .max = 1'000'000},
        {.key = "colours", .fallback = "4", .meaning = "colours of dot", .min = 3, .max = 6},
        {.key = "powerups",
         .fallback = "some",
         .meaning = "how often freeze and confuse appear",
         .choices = {"off", "some", "wild"}},
        {.key = "loops",
         .fallback = "off",
         .meaning = "a closed loop clears its whole colour",
         .choices = {"off", "on"}},
        {.key = "board",
         .fallback = "",
         .meaning = "the first board, such as RRR/GB*B/YYR?",
         .check = checkBoard},
    };
}

Event start(const Setup& setup, Random& random) {
    const Terms terms = termsOf(setup);
    return Dealt{.terms = terms,
                 .players = setup.players(),
                 .board = terms.customBoard ? *parseBoard(setup.settings.at("board"))
                                            : deal(terms, random),
                 .headStarts = setup.headStarts()};
}

Dot newDot(const Terms& terms, int id, Random& random) {
    // One draw settles both colour and power, so that most refills need one block of the cipher.
    const int drawn = random.below(terms.colours * 1000);
    const int luck = drawn / terms.colours;
    Dot dot{id, static_cast<Colour>(drawn % terms.colours)};
    if (luck < terms.freeze.chance) {
        dot.power = Power::Freeze;
    } else if (luck < terms.freeze.chance + terms.confuse.chance) {
        dot.power = Power::Confuse;
    }
    return dot;
}

} // namespace conquer::dots
