// How much room the history takes, and giving that room back.
#pragma once

#include "app/store/history.h"

#include <QLocale>

namespace conquer::store {

/// The size of the database, or 0 if there is none.
Result<qint64> historyBytes(Database& database);

/// Such as "54.2 MB".
QString spellSize(qint64 bytes, const QLocale& locale);

struct OldMatches {
    std::vector<MatchId> ids;
    /// How many of them the history lists. The others are deleted already, or were never kept.
    int listed = 0;
};

/// Those of a game, or of all if it is empty, that began at least so many days ago; with 0, all. A
/// match that some copy of the app is playing is never among them.
Result<OldMatches> findOldMatches(Database& database, const std::string& game, int days);
/// Erases them for good, and shrinks the file.
Refusal clearMatches(Database& database, const OldMatches& matches);
/// Shrinks the file if most of it is unused, as it is after a very long match has been erased.
void shrinkIfMostlyEmpty(Database& database);

} // namespace conquer::store
