// The engine's sentences and names, as a screen shows them.
#pragma once

#include "engine/core/game.h"

#include <QVariantMap>

namespace conquer::gui {

/// Translated, and made plain, since it may come from another device.
QString shownText(const Reason& reason);
QString shownName(const std::string& name);
/// The first character of a name, however many code points it takes.
QString initialOf(const QString& name);
/// By level, in the player's language.
Words botNames();
Settings settingsFrom(const QVariantMap& map);
QVariantMap mapFrom(const Settings& settings);

} // namespace conquer::gui
