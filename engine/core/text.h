// What a game needs to read typed lines and to draw itself in a terminal.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace conquer {

using Words = std::vector<std::string>;

/// Splits at runs of any of the separators.
Words split(std::string_view line, std::string_view separators = " \t");
std::string join(const Words& words, std::string_view separator);
std::optional<int> parseNumber(std::string_view word);

enum class Ink { Plain, Quiet, Red, Green, Blue, Yellow, Purple, Orange, Cyan, White };

/// Text in one colour. It must read just as well with the colour left out.
struct Span {
    std::string text;
    Ink ink = Ink::Plain;
    /// Drawn in this seat's colour instead.
    std::optional<int> seat = std::nullopt;
};

using Line = std::vector<Span>;
using Drawing = std::vector<Line>;

} // namespace conquer
