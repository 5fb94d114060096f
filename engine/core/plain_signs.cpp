#include "engine/core/plain_signs.h"

#include "engine/core/text.h"

#include <algorithm>
#include <array>

namespace conquer {
namespace {

/// The zero of each script in Unicode's first plane. Its other nine digits follow it.
constexpr auto zeros = std::to_array<char32_t>(
    {0x0660, 0x06f0, 0x07c0, 0x0966, 0x09e6, 0x0a66, 0x0ae6, 0x0b66, 0x0be6, 0x0c66, 0x0ce6, 0x0d66,
     0x0de6, 0x0e50, 0x0ed0, 0x0f20, 0x1040, 0x1090, 0x17e0, 0x1810, 0x1946, 0x19d0, 0x1a80, 0x1a90,
     0x1b50, 0x1bb0, 0x1c40, 0x1c50, 0xa620, 0xa8d0, 0xa900, 0xa9d0, 0xa9f0, 0xaa50, 0xabf0});

struct LookAlikes {
    std::u32string_view signs;
    std::string_view plain;
};

constexpr auto lookAlikes = std::to_array<LookAlikes>({
    {U"\u00ad\u061c\u200c\u200d\u200e\u200f\u2060\ufe0f", ""},
    {U"\u00a0\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u205f\u3000", " "},
    {U"\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "-"},
    {U"“”„«»", "\""},
    {U"\u060c\u3001", ","},
    {U"\u061b", ";"},
    {U"\u3010", "["},
    {U"\u3011", "]"},
    {U"\u2715\u2716\u2a2f", "×"},
});

/// `bytes` is one character of UTF-8.
std::string plainSign(std::string_view bytes) {
    if (bytes.size() != 2 && bytes.size() != 3) {
        return std::string(bytes);
    }
    char32_t code = static_cast<unsigned char>(bytes.front()) & (0x7fU >> bytes.size());
    for (const char byte : bytes.substr(1)) {
        code = code << 6U | (static_cast<unsigned char>(byte) & 0x3fU);
    }
    constexpr char32_t fullWidthOffset = 0xfee0;
    if (code >= fullWidthOffset + U'!' && code <= fullWidthOffset + U'~') {
        return {static_cast<char>(code - fullWidthOffset)};
    }
    // These embed and isolate a direction of writing.
    if ((code >= 0x202a && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069)) {
        return "";
    }
    for (const char32_t zero : zeros) {
        if (code >= zero && code <= zero + 9) {
            return {static_cast<char>(U'0' + code - zero)};
        }
    }
    for (const auto& [signs, plain] : lookAlikes) {
        if (signs.find(code) != std::u32string_view::npos) {
            return std::string(plain);
        }
    }
    return std::string(bytes);
}

} // namespace

std::string plainSigns(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const std::string_view character = firstCharacter(text);
        plain += plainSign(character);
        text.remove_prefix(character.size());
    }
    return std::string(trimmed(plain));
}

std::string_view firstCharacter(std::string_view text) {
    std::size_t length = 1;
    while (length < std::min<std::size_t>(text.size(), 4) &&
           (static_cast<unsigned char>(text[length]) & 0xc0U) == 0x80U) {
        ++length;
    }
    return text.substr(0, length);
}

} // namespace conquer
