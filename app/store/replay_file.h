// A recording as a file to keep or to send to someone.
#pragma once

#include "app/store/recording.h"

#include <QString>

namespace conquer::store {

constexpr int replayFormat = 1;
constexpr qint64 maxReplayBytes = qint64{32} * 1024 * 1024;
constexpr char replaySuffix[] = "conquer";

/// Gives the reason if it could not, and then leaves any file that was there as it was.
std::optional<Reason> writeReplayFile(const QString& path, const Recording& recording);
Result<Recording> readReplayFile(const QString& path);

} // namespace conquer::store
