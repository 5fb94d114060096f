// What each of a skin's tokens may be.
#pragma once

#include "app/gui/skin/skin_files.h"

#include <QJsonValue>
#include <QVariant>

#include <variant>

namespace conquer::gui {

/// As the screens take it, or else a sentence on what is wrong.
std::variant<QVariant, QString> readToken(const QString& name, const QJsonValue& value,
                                          const SkinFiles& files);

/// "#RGB", "#RRGGBB", "#AARRGGBB" or one of SVG's names.
bool isColour(const QString& text);

} // namespace conquer::gui
