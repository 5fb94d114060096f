// The typed lines that are about the room and not its match.
#pragma once

#include "net/core/wire/lobby.h"

namespace conquer {

bool isLobbyLine(const Words& words);
/// The lobby is needed to tell whom a name means, and the games that it plays what is per seat.
Result<net::Command> parseLobbyLine(const Words& words, const net::Lobby& lobby,
                                    const Catalog& games);
std::vector<Usage> lobbyUsage();

} // namespace conquer
