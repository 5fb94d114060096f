// Finds the files in a skin's folder that will not do what their designer meant.
#pragma once

#include "app/gui/skin/skin.h"

namespace conquer::gui {

struct StrayFiles {
    /// Each was surely meant to replace a built-in file, and names it.
    QStringList faults;
    /// These may be harmless.
    QStringList notes;
};

StrayFiles strayFilesIn(const Skin& skin, const QString& folder);

} // namespace conquer::gui
