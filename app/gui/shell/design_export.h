// Writes a designer's copy of the screens, tokens, pictures and sounds, with what Qt's tools need.
#pragma once

#include "app/store/export_file.h"

#include <optional>

namespace conquer::gui {

/// Only `force` replaces a file that has been edited.
std::optional<Reason> exportDesign(const store::ExportTarget& folder);

} // namespace conquer::gui
