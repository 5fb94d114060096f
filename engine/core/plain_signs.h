// Turns the digits, punctuation and spaces of other keyboards and of word processors into ASCII.
#pragma once

#include <string>
#include <string_view>

namespace conquer {

/// Also drops what cannot be seen, such as direction marks, and trims the result. Letters stay as
/// they are, apart from full-width ones. It is for syntax: a name must not be put through it.
std::string plainSigns(std::string_view text);

/// Of UTF-8.
std::string_view firstCharacter(std::string_view text);

} // namespace conquer
