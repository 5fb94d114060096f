// Converts between a level and its text, which is how the screens pass levels around, and
// translates a level's name and tip.
#pragma once

#include "engine/bubbles/level.h"

#include <QString>

#include <optional>
#include <string>

namespace conquer::gui {

/// From a value of the setting: a built-in level's name, or any level's text.
std::optional<bubbles::Level> levelFor(const QString& value);
QString textOf(const bubbles::Level& level);

/// Plain, and translated if it is the name or the tip of a built-in level.
QString levelWords(const std::string& words);

} // namespace conquer::gui
