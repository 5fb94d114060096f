// The names under which the window's bots play.
#pragma once

#include "engine/core/game.h"

namespace conquer::gui {

/// The first of each level is the one of net::namedBots. None is among `taken`.
Words namesForBots(const std::vector<Level>& levels, Words taken = {});

/// The level of an opponent in History, if it is one of net::namedBots. A bot that the terminal
/// has called by its level counts as that one too.
std::optional<Level> levelOfBot(const std::string& name);

} // namespace conquer::gui
