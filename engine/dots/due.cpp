// What happens without anyone acting: chains run out of time, boards run out of moves, and
// matches end.
#include "engine/dots/rules.h"

namespace conquer::dots {
namespace {

std::optional<Ended> ending(const State& state) {
    const Table& table = state.table;
    if (auto ended = forfeit(table)) {
        return ended;
    }
    bool movesLeft = false;
    for (Seat seat = 0; seat < table.seats(); ++seat) {
        if (state.terms.mode == Mode::Race && state.hands[seat].score >= state.terms.target) {
            return Ended{seat, because("The target of %1 was reached.", state.terms.target)};
        }
        movesLeft = movesLeft || (table.isPlaying(seat) && !state.isOutOfMoves(seat));
    }
    if (!movesLeft) {
        return Ended{leader(table, scores(state)), because("All the chains are used.")};
    }
    if (state.deadline && table.tick >= *state.deadline) {
        return Ended{leader(table, scores(state)), because("Time is up.")};
    }
    if (!state.isSolo() && !hasMove(state.board)) {
        return Ended{leader(table, scores(state)), because("No move is left on the board.")};
    }
    return std::nullopt;
}

Shuffled reshuffle(Board board, Random& random) {
    constexpr int tries = 20;
    for (int attempt = 0; attempt < tries && !hasMove(board); ++attempt) {
        random.shuffle(board.dots);
    }
    // On a tiny board every dot may have a colour of its own. The first two are always neighbours.
    if (!hasMove(board)) {
        board.dots[1].colour = board.dots[0].colour;
    }
    return {std::move(board)};
}

Reason titleOf(const Terms& terms) {
    switch (terms.mode) {
    case Mode::Race:
        return terms.loops ? because("Race to %1, %2 colours, loops", terms.target, terms.colours)
                           : because("Race to %1, %2 colours", terms.target, terms.colours);
    case Mode::Timed:
        return terms.loops ? because("60 seconds, %1 colours, loops", terms.colours)
                           : because("60 seconds, %1 colours", terms.colours);
    default:
        return terms.loops ? because("30 chains, %1 colours, loops", terms.colours)
                           : because("30 chains, %1 colours", terms.colours);
    }
}

} // namespace

Events due(const State& state, Random& random) {
    const std::optional<Ended> ended = ending(state);
    const bool stuck = state.isSolo() && !hasMove(state.board);
    Events events;
    bool someoneIsDone = false;
    for (Seat seat = 0; seat < state.table.seats(); ++seat) {
        const Chain& chain = state.hands[seat].chain;
        if (!chain.isEmpty() && (ended || !state.table.isPlaying(seat))) {
            events.emplace_back(Dropped{seat, Loss::Finished, chain.cells, std::nullopt});
        } else if (chain.deadline && state.table.tick >= *chain.deadline) {
            events.emplace_back(Dropped{seat, Loss::Timeout, chain.cells, std::nullopt});
        }
        someoneIsDone = someoneIsDone || state.isOutOfMoves(seat);
    }
    if (ended) {
        events.emplace_back(*ended);
    } else if (stuck) {
        events.emplace_back(reshuffle(state.board, random));
    } else if (someoneIsDone && !state.deadline) {
        events.emplace_back(LastCall{state.table.tick + state.terms.lastCall});
    }
    return events;
}

std::optional<Tick> nextDue(const State& state) {
    std::optional<Tick> when = state.deadline;
    for (const Hand& hand : state.hands) {
        when = earliest(when, hand.chain.deadline);
    }
    return when;
}

std::optional<Tick> patience(const State& state, Seat /*seat*/) {
    // A match that has a deadline ends by itself.
    return state.deadline ? std::nullopt : std::optional(120 * ticksPerSecond);
}

std::optional<Feat> feat(const State& state) {
    const Terms& terms = state.terms;
    if (!state.isSolo() || !state.table.isPlaying(0) || terms.customBoard) {
        return std::nullopt;
    }
    const bool race = terms.mode == Mode::Race;
    const std::string category = std::string(wordsOf(Mode{})[static_cast<int>(terms.mode)]) +
                                 (race ? std::to_string(terms.target) : "") + "-colours" +
                                 std::to_string(terms.colours) + (terms.loops ? "-loops" : "");
    return Feat{category,
                race ? static_cast<int>(millisecondsIn(state.table.tick)) : state.hands[0].score,
                race, titleOf(terms)};
}

} // namespace conquer::dots
