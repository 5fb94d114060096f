// The round figure that stands for a player: one of 16 colours and one of 12 headpieces, in one
// number. A skin says what each looks like.
#pragma once

namespace conquer::net {

using Character = int;

constexpr int characterColours = 16;
constexpr int characterHeadpieces = 12;
constexpr int characterCount = characterColours * characterHeadpieces;

constexpr Character characterOf(int colour, int headpiece) {
    return (headpiece * characterColours) + colour;
}
constexpr int colourOf(Character character) {
    return character % characterColours;
}
/// A later version may have more of them.
constexpr int headpieceOf(Character character) {
    return character / characterColours % characterHeadpieces;
}

} // namespace conquer::net
