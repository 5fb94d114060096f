// The engine's sentences and names, as a screen shows them.
#pragma once

#include "engine/core/game.h"

#include <QVariantMap>

namespace conquer::gui {

/// Translated, with its details isolated, and made plain, since it may come from another device.
QString shownText(const Reason& reason);
/// Plain and isolated, for a level's name or tip, or a deck's name.
QString shownWords(const std::string& words);
/// The name of a player, room or server, ready to be put anywhere in a sentence or a list: plain
/// and isolated. If the fonts cannot draw all of it, it follows a tag such as "#K472", which
/// depends only on the name. It is for showing, and is never sent, stored or compared.
QString shownName(const std::string& name);
/// The first character of a name, however many code points it takes. If the fonts cannot draw that,
/// the letter of its tag.
QString initialOf(const std::string& name);
Settings settingsFrom(const QVariantMap& map);
QVariantMap mapFrom(const Settings& settings);

} // namespace conquer::gui
