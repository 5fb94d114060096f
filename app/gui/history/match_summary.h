// A stored match in the few words and figures that a row or a card shows.
#pragma once

#include "app/store/recording.h"

#include <QVariantMap>

namespace conquer::gui {

/// Gives gameId, item, started, company, others, players, rank, outcome, winner and scores.
/// docs/models.md describes them.
QVariantMap summaryOf(const store::MatchFacts& facts);

} // namespace conquer::gui
