// Lets a game draw and narrate for the terminal without a thought for the direction of a name.
#pragma once

#include "engine/core/game.h"

#include <QByteArray>

namespace conquer::terminal {

/// The same state with each player's name isolated. It is only to be printed.
State withIsolatedNames(const Game& game, State state);

/// A span as it is printed: plain, and with no right-to-left text outside an isolate.
QByteArray printable(const Span& span);

} // namespace conquer::terminal
