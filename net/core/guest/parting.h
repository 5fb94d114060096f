// Completes a guest's copy of a match whose host can no longer tell it what became of it, so that
// the screen and the history have the same result as the host.
#pragma once

#include "net/core/guest/update.h"

namespace conquer::net {

/// What follows the last update when the player leaves on purpose. Nothing if that costs no match:
/// on one device, alone, at a party, while the host is out of touch and may be the one who has
/// gone, or when the player is not behind and gives up waiting for someone who is away.
std::optional<Update> afterLeaving(const Update& last);

/// What follows the last update by the host's goodbye. Nothing if the guest has heard it all.
/// Throws Malformed.
std::optional<Update> afterGoodbye(const Update& last, const MatchResult& result);

} // namespace conquer::net
