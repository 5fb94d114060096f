#include "app/store/inventory.h"

#include <algorithm>

namespace conquer::store {
namespace {

constexpr int firstVersionWithCounts = 3;

struct Witnesses {
    int sinceVersion = 1;
    /// Each lists the same things from other pages. The last reads the table itself.
    QStringList queries;
};

Witnesses witnessesOf(Inventory::Kind kind) {
    const auto from = [](const QString& query, const QString& index) {
        return QStringList{query.arg("INDEXED BY " + index), query.arg("NOT INDEXED")};
    };
    const auto items = [&](const QString& word) {
        const QString rows = " FROM items %1 WHERE kind = '" + word + "'";
        QStringList queries = from("SELECT key, '“' || name || '”'" + rows, "item_names");
        queries.insert(1,
                       from("SELECT key, '“' || key || '”'" + rows, "sqlite_autoindex_items_1")[0]);
        return Witnesses{2, queries};
    };
    switch (kind) {
    case Inventory::Matches:
        return {1, from("SELECT id, id || ' (' || game || ')' FROM matches %1 WHERE listed >= 0",
                        "matches_by_game")};
    case Inventory::Levels:
        return items("level");
    case Inventory::Decks:
        return items("deck");
    case Inventory::Drafts:
        return {2, from("SELECT kind, kind FROM drafts %1", "sqlite_autoindex_drafts_1")};
    case Inventory::Bests:
        return {3, from("SELECT game || '/' || category, title FROM bests %1", "best_titles")};
    default:
        return {3, from("SELECT address, address FROM servers %1", "sqlite_autoindex_servers_1")};
    }
}

/// Null if the query meets damage.
QVariant valueIfReadable(Connection& damaged, const QString& query, const QVariantList& values) {
    try {
        return damaged.value(query, values);
    } catch (const DatabaseFault&) {
        return {};
    }
}

} // namespace

Inventory::Inventory(const QString& path, const Migrations& steps) {
    try {
        Connection damaged(path, QStringLiteral("immutable=1"));
        // With this, SQLite also opens a file that has been cut short.
        damaged.run("PRAGMA writable_schema = ON");
        const int version = versionOf(damaged, steps);
        if (version > 0 && hasExpectedSchema(damaged, steps)) {
            _version = version;
        }
        read(damaged);
    } catch (const DatabaseFault& fault) {
        if (fault.code == DatabaseFault::Refused) {
            throw;
        }
    }
}

void Inventory::read(Connection& damaged) {
    for (int kind = 0; kind < kindCount; ++kind) {
        const Witnesses witnesses = witnessesOf(static_cast<Kind>(kind));
        Listing& known = _listings[kind];
        known.isComplete = _version && *_version < witnesses.sinceVersion;
        for (qsizetype at = 0; !known.isComplete && at < witnesses.queries.size(); ++at) {
            Listing found = list(damaged, witnesses.queries[at]);
            if (!found.isComplete) {
                found.names.merge(known.names);
            }
            known = std::move(found);
        }
    }
    _lastMatchId = valueIfReadable(damaged, "SELECT seq FROM sqlite_sequence", {}).toInt();
    for (const auto& [text, name] : _listings[Matches].names) {
        const qint64 id = text.toInt();
        _lastMatchId = std::max(_lastMatchId, id);
        const QVariant last =
            _version < firstVersionWithCounts
                ? valueIfReadable(damaged, "SELECT max(number) FROM steps WHERE match_id = ?", {id})
                : QVariant();
        if (!last.isNull()) {
            _lastSteps[id] = last.toLongLong();
        }
    }
}

Inventory::Listing Inventory::list(Connection& connection, const QString& query) {
    Listing listing;
    try {
        QSqlQuery rows = connection.run(query);
        while (connection.next(rows)) {
            if (!rows.value(0).isNull()) {
                listing.names[rows.value(0).toString()] = rows.value(1).toString();
            }
        }
        listing.isComplete = true;
    } catch (const DatabaseFault&) {
        listing.isComplete = false;
    }
    return listing;
}

Inventory::Names Inventory::missingFrom(Connection& repaired, Kind kind) const {
    const Names kept = list(repaired, witnessesOf(kind).queries.last()).names;
    Names missing = _listings[kind].names;
    // Names that differ while their number is right were damaged in the index, and are not lost.
    if (isComplete(kind) && kept.size() >= missing.size()) {
        return {};
    }
    std::erase_if(missing, [&](const auto& thing) { return kept.contains(thing.first); });
    return missing;
}

std::optional<qint64> Inventory::lastStepOf(qint64 match) const {
    const auto found = _lastSteps.find(match);
    return found == _lastSteps.end() ? std::nullopt : std::optional(found->second);
}

} // namespace conquer::store
