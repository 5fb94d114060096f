// The engine's sentences and names, as a screen shows them.
#pragma once

#include "engine/core/settings.h"

#include <QVariantMap>

namespace conquer::gui {

/// Translated, and made plain, since it may come from another device.
QString say(const Reason& reason);
QString shownName(const std::string& name);
Settings settingsFrom(const QVariantMap& map);

} // namespace conquer::gui
