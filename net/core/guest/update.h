// What a guest passes on to a screen. It is a value that never changes, so it can cross threads.
#pragma once

#include "net/core/guest/join_request.h"
#include "net/core/time/alarm.h"
#include "net/core/wire/messages.h"

#include <memory>

namespace conquer::net {

/// One entry of the log, with the state that it led to.
struct AppliedEvent {
    Entry entry;
    std::shared_ptr<const State> after;
};

struct Update {
    const Game* game = nullptr;
    Lobby lobby;
    /// As the host has confirmed it. Null until there is a match.
    std::shared_ptr<const State> state;
    /// The state does not follow from the last one: a new match, an undo, or a snapshot.
    bool isFresh = false;
    /// If the host has sent one: the state from which the events follow.
    std::shared_ptr<const State> snapshot;
    std::vector<AppliedEvent> events;
    std::vector<Answer> answers;
    std::vector<Reaction> reactions;
    /// Those that are running, as the host last told them.
    std::vector<MoveClock> clocks;
    /// Null unless the room plays a party. It is another object only when it has changed.
    std::shared_ptr<const PartyNews> party;
    /// While this device has lost touch with the host: for how many more seconds it will try.
    int reconnecting = 0;
    /// In a local room, when the match has changed and goes on. It holds every seat's secrets.
    std::shared_ptr<const SavedGame> save;
    bool isReplay = false;

    /// When the state's tick was heard, or would have been if nothing had held it up.
    Duration arrival{};
    std::chrono::microseconds roundTrip{};

    /// Leaves what still holds, without what this update brought.
    void clearNews();
    bool isRunning() const;
    /// The time that is left on one of `clocks` now.
    Duration leftOn(const MoveClock& clock) const;
    /// This device's player in the party's standings. Null if there is none.
    const Contestant* contestant() const;
    /// The host's tick now, as nearly as can be told.
    Tick hostTick() const;
    /// The tick at which an action sent now will have reached the host, with a margin.
    Tick leadTick() const;
    /// The same two with their fractions, for drawing between ticks.
    double hostMoment() const;
    double leadMoment() const;
    /// An action as the host should be asked for it.
    Act commandFor(const Action& action) const;
};

} // namespace conquer::net
