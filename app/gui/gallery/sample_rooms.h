// Made-up rooms and servers, for the gallery and for tests.
#pragma once

#include "net/core/transport/found_room.h"

namespace conquer::gui {

net::Address sampleAddress();
/// Their invite is about as long as one gets.
QList<net::Address> sampleAddressesOnManyNetworks();
/// One of each kind.
QList<net::FoundRoom> sampleRooms(const std::string& game);
/// One in each condition, of which the first can be reached.
QList<net::FoundServer> sampleServers();
/// Rooms on the first of those, and one that is heard by Bluetooth.
QList<net::FoundRoom> sampleFarRooms(const std::string& game);

} // namespace conquer::gui
