// Keeps a party's standings in the history, beside its matches, which the Recorder writes.
#pragma once

#include "app/store/store.h"
#include "net/core/guest/update.h"

namespace conquer::store {

/// Without the time at which it started. The update must be of a party.
MatchFacts factsOfParty(const net::Update& update);

/// A lobby in which the party goes on after its last round that was scored, for whoever comes under
/// the name that they had. Gives the reason if it cannot.
Result<net::RoomPlan> planToTakeUp(const Catalog& catalog, const MatchFacts& party);

/// The rows of a party that are not deleted, the oldest first. `near` is the id of one of them, if
/// the party is not the latest.
Result<std::vector<StoredMatch>> listPartyRows(Database& database, const std::string& party,
                                               std::optional<MatchId> near = std::nullopt);

class PartyRecorder {
public:
    using Failed = std::function<void(const Reason&)>;

    /// Failures are reported for as long as `owner` exists.
    PartyRecorder(Store& store, QObject* owner, Failed failed)
        : _store(store), _owner(owner), _failed(std::move(failed)) {}

    /// Takes every update of a room. A party that is not `listed` is asked about at its podium.
    void take(const net::Update& update, bool listed);
    bool isAsking() const { return _isOver && !_isListed; }
    /// Lists the party and all its matches.
    void keep();
    /// The party has been left. If it was asked about and not kept, it is erased with its matches.
    /// One that was cut short may be rejoined, and is left for the history to sweep away.
    void close();

private:
    void write(const net::Update& update);

    Store& _store;
    QObject* const _owner;
    const Failed _failed;
    /// Empty if there is none.
    std::string _id;
    std::string _started;
    int _scored = 0;
    bool _isListed = false;
    bool _isOver = false;
};

} // namespace conquer::store
