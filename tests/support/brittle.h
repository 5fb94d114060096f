// Brittle, a game with bugs: in a move, as time passes, in its bot and in its hint.
#pragma once

#include "net/core/wire/commands.h"

namespace conquer::brittle {

// Snap throws at once, and Lit throws ten seconds into the match.
struct Lit : net::NoFields {
    static constexpr Word kind{11, "lit"};
};
struct Snap : net::NoFields {
    static constexpr Word kind{1, "snap"};
};
using Action = std::variant<Snap, Lit>;

const Game& game();

} // namespace conquer::brittle
