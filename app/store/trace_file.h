// Opens the file that --trace names, for the window and the terminal.
#pragma once

#include "app/store/export_file.h"
#include "net/core/trace/trace.h"

namespace conquer::store {

/// An empty path starts nothing.
Refusal startTrace(trace::Recording& recording, const ExportTarget& target);

} // namespace conquer::store
