// What a damaged database should hold. Each thing is named in its table and again in an index, so
// when a page of the one is lost, the other tells the player what was on it.
#pragma once

#include "app/store/schema.h"

#include <array>
#include <map>

namespace conquer::store {

class Inventory {
public:
    enum Kind { Matches, Levels, Decks, Drafts, Bests, ServerKeys, kindCount };

    /// By id, key or address, what to call each for the player.
    using Names = std::map<QString, QString>;

    /// Reads what it can of the database at that path. Throws if that is from a newer version.
    Inventory(const QString& path, const Migrations& steps);

    /// Whether the list of tables could be read.
    bool hasSchema() const { return _version.has_value(); }
    /// Whether all things of that kind are known by name.
    bool isComplete(Kind kind) const { return _listings[kind].isComplete; }
    Names missingFrom(Connection& repaired, Kind kind) const;

    qint64 lastMatchId() const { return _lastMatchId; }
    /// For a match from before its steps were counted.
    std::optional<qint64> lastStepOf(qint64 match) const;

private:
    struct Listing {
        Names names;
        bool isComplete = false;
    };

    static Listing list(Connection& connection, const QString& query);
    void read(Connection& damaged);

    std::optional<int> _version;
    std::array<Listing, kindCount> _listings;
    qint64 _lastMatchId = 0;
    std::map<qint64, qint64> _lastSteps;
};

} // namespace conquer::store
