// The typed lines that are about the room and not its match.
#pragma once

#include "net/core/wire/lobby.h"

namespace conquer {

bool isLobbyLine(const Words& words);
/// The lobby is needed to tell whom a name means.
Result<net::Command> parseLobbyLine(const Words& words, const net::Lobby& lobby, const Game& game);
std::vector<Usage> lobbyUsage();

} // namespace conquer
