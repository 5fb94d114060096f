// A made-up party for the gallery, around a match that stands for each of its tables.
#pragma once

#include "net/core/guest/update.h"

namespace conquer::gui {

/// Of so many people, of whom the first are the match's. This device's is third, unless it only
/// watches.
net::PartyNews sampleParty(const net::Update& update, net::Stage stage, int people);

/// Makes the update one of that party, and has everyone in it join the room.
void joinSampleParty(net::Update& update, const net::PartyNews& party);

} // namespace conquer::gui
