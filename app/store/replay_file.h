// A recording as a file to keep or to send to someone. Neither function holds it all in memory.
#pragma once

#include "app/store/export_file.h"
#include "app/store/recording.h"

#include <QString>

namespace conquer::store {

constexpr int replayFormat = 1;
constexpr char replaySuffix[] = "conquer";

/// Gives the reason if it could not, and then leaves any file that was there as it was.
Refusal writeReplayFile(const ExportTarget& target, const Recording& recording);
/// Checks the file's checksum. The recording keeps the file open, and reads its steps from there.
Result<Recording> readReplayFile(const QString& path);

} // namespace conquer::store
