// Lays out what the terminal says about a room: how to join it, who is in it, what can be typed and
// what it is waiting for.
#pragma once

#include "net/core/guest/update.h"
#include "net/core/link/address.h"

namespace conquer::terminal {

/// Quoted as a shell needs it, since a room on a server may have any name.
std::string addressToType(const net::Address& address);
/// The addresses at which friends can join.
Drawing drawInvitation(const QList<net::Address>& addresses);
/// The invite as a QR code.
Drawing drawInvite(const net::Address& address);
Drawing drawRoom(const net::Lobby& lobby);
Drawing drawHelp(const std::vector<Usage>& usage);
/// What the room is waiting for. Empty during play.
std::string describeStatus(const net::Update& update, bool expectsTyping);

} // namespace conquer::terminal
