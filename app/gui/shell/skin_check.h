// conquer --check-skin: gathers what is wrong with a skin, and prints each finding once.
#pragma once

#include "app/gui/shell/app.h"

namespace conquer::gui {

/// The app's skin is the one to check. `scenes` is a regular expression for their names. Gives the
/// program's exit status.
int checkSkin(App& app, const QString& scenes);

} // namespace conquer::gui
