// A made-up party for the gallery, around a match that stands for each of its tables.
#pragma once

#include "net/core/guest/update.h"

namespace conquer::gui {

/// Of so many people, of whom the first are the match's. This device's is third, unless it only
/// watches.
net::PartyNews sampleParty(const net::Update& update, net::Stage stage, int people);

/// Makes the update one of that party, and has everyone in it join the room.
void joinSampleParty(net::Update& update, const net::PartyNews& party);

/// Gives the match's seats to the room's people from the `first` on.
void reseatSampleTable(net::Update& update, int first);

} // namespace conquer::gui
