// What damage to the database has cost, and the sentences that tell the player.
#pragma once

#include "engine/core/reason.h"

#include <QStringList>

namespace conquer::store {

struct Losses {
    QStringList matches;
    /// Matches whose result is kept, but not all of whose steps are.
    QStringList replays;
    QStringList levels;
    QStringList decks;
    /// "level" or "deck".
    QStringList drafts;
    QStringList bests;
    QStringList serverKeys;
    /// Keys may have been lost together with their servers' addresses.
    bool hasUnknownKeys = false;
    bool hasLatestChanges = false;
    /// The damage may have taken things without leaving their names.
    bool hasUnknownThings = false;

    /// Names at most `most` of each kind.
    std::vector<Reason> sentences(qsizetype most) const;
};

/// As many as a notice has room for.
constexpr qsizetype namesInANotice = 40;

} // namespace conquer::store
