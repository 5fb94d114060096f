// Makes text from other people safe to show.
#pragma once

#include "engine/core/table.h"

#include <QString>

namespace conquer::net {

constexpr int maxNameCharacters = 20;

/// One of the marks that embed, override or isolate.
constexpr bool isDirectionControl(char32_t letter) {
    return (letter >= 0x202a && letter <= 0x202e) || (letter >= 0x2066 && letter <= 0x2069);
}

/// Without control characters, and without the marks that reorder the text around them.
QString plainText(const QString& text);

/// Plain, trimmed, and cut between characters to the limits of a name. It may be empty.
QString plainName(const QString& name, int characters = maxNameCharacters,
                  std::size_t bytes = maxNameBytes);

/// With each letter and its accents as one character where Unicode has one. Accents after the 30th
/// on one letter are dropped, because putting them in order takes quadratic time.
QString composed(const QString& text);

/// With full-width and other such forms as the ordinary letters, the digits of every script as
/// ASCII's, and no invisible marks.
QString normalised(const QString& text);

/// The same for texts that differ only in case, in spaces around, or in what `normalised` undoes.
QString folded(const QString& text);

} // namespace conquer::net
