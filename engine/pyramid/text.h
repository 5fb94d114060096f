// Pyramid in a terminal: typed lines, the `state` line, and pictures of the table and of decks.
#pragma once

#include "engine/pyramid/rules.h"

namespace conquer::pyramid {

template <class Enum>
std::string wordFor(Enum value) {
    return std::string(wordsOf(Enum{}).at(static_cast<std::size_t>(value)));
}

Result<Action> parse(const Words& words);
std::string spellAction(const Action& action);
Record report(const State& view);
Drawing draw(const State& view, Viewer viewer);
std::string narrate(const State& after, const Event& event);

Record reportDeck(const Item& item);
Drawing drawDeck(const Item& item);

} // namespace conquer::pyramid
