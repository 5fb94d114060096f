// A local match that can be continued, as bytes for the database. Unlike its recording, it holds
// the secrets of every seat.
#pragma once

#include "net/core/guest/join_request.h"

#include <QByteArray>

namespace conquer::store {

/// `tick` is how far the clock has run since the state.
QByteArray writeSavedGame(const net::SavedGame& saved, Tick tick);
/// Gives nothing for one that this version cannot continue.
std::optional<net::SavedGame> readSavedGame(const Catalog& catalog, const QByteArray& bytes);

} // namespace conquer::store
