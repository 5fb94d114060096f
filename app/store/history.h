// The stored matches: every question and change that the app has for the database.
#pragma once

#include "app/store/database.h"
#include "app/store/recording.h"
#include "net/core/guest/join_request.h"

#include <QLockFile>

namespace conquer::store {

using MatchId = qint64;

struct StoredMatch {
    MatchId id = 0;
    MatchFacts facts;
    bool listed = true;
};

/// Against one name, in matches of two.
struct Standing {
    std::string rival;
    int wins = 0;
    int losses = 0;
    int draws = 0;
};

/// With more than one opponent, where a record against each would say little.
struct GroupRecord {
    int played = 0;
    int wins = 0;
};
struct GroupRecords {
    GroupRecord matches;
    GroupRecord parties;
};

struct Unfinished {
    StoredMatch match;
    net::SavedGame saved;
};

/// What has happened in a match since it was last written.
struct Progress {
    MatchFacts facts;
    /// How many of the last steps an undo has taken back.
    int undone = 0;
    QList<QByteArray> steps;
    /// Empty if it cannot be continued.
    QByteArray save;
};

/// An empty `game` means all. Matches come newest first; `before` is the last id of the last page.
Result<std::vector<StoredMatch>> listMatches(Database& database, const std::string& game, int limit,
                                             std::optional<MatchId> before = std::nullopt);
/// Those played most come first.
Result<std::vector<Standing>> listStandings(Database& database, const std::string& game, int limit);
Result<GroupRecords> countGroupGames(Database& database, const std::string& game);
/// Nothing if it has gone, or cannot be read.
std::optional<MatchFacts> factsOf(Database& database, MatchId id);
/// The recording reads its steps from `database`, and so only on that thread and while it exists.
/// Of a match that is still being played, it has the steps that there are now.
Result<Recording> loadRecording(Database& database, MatchId id);
/// One batch of a recording that was loaded through another connection. A place is the number of
/// steps before it, and `count` how many of the match's steps are wanted in all.
Result<StepBatch> readStoredSteps(Database& database, MatchId id, qint64 place,
                                  std::optional<qint64> count = std::nullopt);
/// The newest local match that can be continued, and that no running copy is playing.
Result<std::optional<Unfinished>> findUnfinished(Database& database, const Catalog& catalog);

/// Adds a match if there is no id yet. One that is not `listed` is hidden, and is erased a day
/// after it was last touched unless it can be continued.
Result<MatchId> writeProgress(Database& database, std::optional<MatchId> id, bool listed,
                              const Progress& progress);
/// For a network match that the player here has lost by staying away.
std::optional<Reason> forfeitMatch(Database& database, MatchId id);
/// Hiding is deleting that can be undone.
std::optional<Reason> setListed(Database& database, MatchId id, bool listed);
/// For good. One that is gone already is no failure.
std::optional<Reason> eraseMatch(Database& database, MatchId id);
/// It stays in the history, and is no longer offered.
std::optional<Reason> giveUpMatch(Database& database, MatchId id);

/// Why no match could be added, as far as can be told without writing.
std::optional<Reason> obstacleToRecording(const Database& database);

/// Held by the copy that is playing a match. Null if another has it.
std::unique_ptr<QLockFile> claimMatch(const Database& database, MatchId id);
bool isBeingPlayed(const Database& database, MatchId id);

} // namespace conquer::store
