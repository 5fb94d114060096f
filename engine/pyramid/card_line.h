// Finds the card and its count in one line of a deck, however the line is punctuated.
#pragma once

#include "engine/core/text.h"

namespace conquer::pyramid {

constexpr int largestCount = 9999;

/// Where the cards under a heading belong. `Group` is a heading within either, such as "Minions".
enum class Section { Main, Side, Group };

/// For a line that is only a heading, such as "Deck", "[Main]" or "SIDEBOARD (2):".
std::optional<Section> headingIn(std::string_view line);

struct CardLine {
    /// As it was written. There may be no such card.
    std::string name;
    /// 1 if the line has none. Unset if it has several that disagree, or one that is not whole.
    std::optional<int> count = 1;
    /// It says "Champion" or "Commander".
    bool isChampion = false;
    /// It says that it is in the sideboard.
    bool isAside = false;
    bool hasSecondCard = false;
    /// It has a number or a card that might have been meant to count, and does not.
    bool isDoubtful = false;
};

/// The line has been through `plainSigns`.
CardLine readCardLine(std::string_view line);

} // namespace conquer::pyramid
