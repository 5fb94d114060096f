// Keeps a guest's copy of the room and its match up with the host's News, and checks every step.
#pragma once

#include "net/core/guest/update.h"

namespace conquer::net {

class NewsReader {
public:
    struct Outcome {
        /// Set if this app cannot play the room's game. Nothing else has then been read.
        Refusal refusal = std::nullopt;
        /// The copy differs from the host's, and only a snapshot can mend it.
        bool hasDrifted = false;
    };

    explicit NewsReader(const Catalog& catalog);

    /// The room as it is now, with what the last call brought.
    const Update& update() const { return _update; }

    /// A remote host is trusted less with time. Throws Malformed.
    Outcome read(const News& news, bool isRemote);
    /// See Update::reconnecting.
    void setReconnecting(int seconds);
    /// For a room that has forgotten what it told this guest, and will never answer these.
    void startAfresh(std::vector<Answer> refusals);
    /// Gives the smoothed round trip.
    std::chrono::microseconds noteRoundTrip(std::chrono::microseconds trip);

private:
    Refusal readLobby(const Lobby& lobby);
    /// Tells whether the copy has just been found to differ.
    bool readMatch(const News& news, bool isRemote);
    /// Keeps a message that was held up on its way from setting this side's clock back.
    void timeArrival(const Update& before);

    const Catalog& _catalog;
    Update _update;
    bool _awaitsSnapshot = false;
};

} // namespace conquer::net
