#include "engine/pyramid/card_line.h"

#include "engine/core/plain_signs.h"
#include "engine/pyramid/cards.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>

namespace conquer::pyramid {
namespace {

constexpr std::string_view sideWords =
    " side sideboard sidedeck sb maybe maybeboard considering reserve ";
/// After a card's name, these may be only its owner's second thoughts.
constexpr std::string_view unsureWords = " maybe considering reserve ";
constexpr std::string_view mainWords = " main maindeck mainboard deck decklist ";
constexpr std::string_view championWords = " champion commander ";
constexpr std::string_view groupWords = " card cards minions creatures about total metadata ";
constexpr std::string_view countWords = " x × copy copies pcs times of qty count ";

bool isAmong(std::string_view word, std::string_view list) {
    return list.find(' ' + lowered(word) + ' ') != std::string_view::npos;
}

bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

bool isKnown(std::string_view name) {
    return cards().minion(name) || cards().champion(name);
}

/// A stretch of a line between two separators.
struct Part {
    /// What comes before it: nothing, a comma, a semicolon or bar, an opening bracket, a closing
    /// one, or the start of a comment.
    enum Kind { First, Field, Note, Bracketed, AfterBrackets, Comment };

    Kind kind = First;
    /// Without those that only say "times".
    Words words = {};
    /// Unset for one that is not whole.
    std::vector<std::optional<int>> numbers = {};
    /// It says "times", with a word or a sign.
    bool isMarked = false;

    std::string text() const { return join(words, " "); }

    void addWord(std::string_view word) {
        constexpr auto spelled = std::to_array<std::string_view>({"one", "two", "three", "four"});
        if (const auto found = std::ranges::find(spelled, lowered(word)); found != spelled.end()) {
            numbers.emplace_back(static_cast<int>(found - spelled.begin()) + 1);
        } else if (isAmong(word, countWords)) {
            isMarked = true;
        } else {
            words.emplace_back(word);
        }
    }
};

/// Takes a number off the front of the text, with any decimals.
std::optional<int> takeNumber(std::string_view& text) {
    const auto takeDigits = [&text] {
        const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
        text.remove_prefix(digits.size());
        return digits;
    };
    const int number = std::min(parseNumber(takeDigits()).value_or(largestCount), largestCount);
    if (text.size() < 2 || text[0] != '.' || !isDigit(text[1])) {
        return number;
    }
    text.remove_prefix(1);
    return parseNumber(takeDigits()) == 0 ? std::optional(number) : std::nullopt;
}

Part partOf(Part::Kind kind, std::string_view text) {
    constexpr std::string_view signs = " !\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~×•◦▪‣·●○■►→✓☐";
    const auto isSign = [&](std::string_view rest) {
        return signs.find(firstCharacter(rest)) != std::string_view::npos;
    };
    Part part{kind};
    for (char before = ' '; !text.empty();) {
        const std::string_view from = text;
        if (before == ' ' && text.size() > 1 && text[0] == '-' && isDigit(text[1])) {
            text.remove_prefix(1);
            part.numbers.emplace_back(-takeNumber(text).value_or(1));
        } else if (isDigit(text[0])) {
            part.numbers.push_back(takeNumber(text));
        } else if (isSign(text)) {
            const std::string_view sign = firstCharacter(text);
            part.isMarked = part.isMarked || isAmong(sign, " × * : = - ");
            text.remove_prefix(sign.size());
        } else {
            while (!text.empty() && !isDigit(text[0]) && !isSign(text)) {
                text.remove_prefix(firstCharacter(text).size());
            }
            std::string_view word = from.substr(0, from.size() - text.size());
            // As in "3xAsp".
            word.remove_prefix(isDigit(before) && word.size() > 1 &&
                               isAmong(word.substr(0, 1), " x "));
            part.addWord(word);
        }
        before = from[from.size() - text.size() - 1];
    }
    return part;
}

std::vector<Part> partsOf(std::string_view line) {
    std::vector<Part> parts;
    bool isInNote = false;
    for (Part::Kind kind = Part::First;;) {
        // A set's code may hold anything, as in "[BASE:12]".
        const std::size_t end =
            kind == Part::Bracketed ? line.find_first_of(")]}") : line.find_first_of(",;|([{#/");
        parts.push_back(partOf(kind, line.substr(0, end)));
        if (end == std::string_view::npos) {
            return parts;
        }
        const char separator = line[end];
        line.remove_prefix(end + 1);
        if (separator == '#' || (separator == '/' && line.starts_with('/'))) {
            parts.push_back(partOf(Part::Comment, line));
            return parts;
        }
        isInNote = isInNote || separator == ';' || separator == '|';
        if (kind == Part::Bracketed) {
            kind = Part::AfterBrackets;
        } else if (separator == '(' || separator == '[' || separator == '{') {
            kind = Part::Bracketed;
        } else {
            kind = isInNote ? Part::Note : Part::Field;
        }
    }
}

/// Takes the words that say where a card belongs off both ends of a part.
void takeLabels(Part& part, CardLine& card) {
    const auto takes = [&card](const std::string& word) {
        card.isAside = card.isAside || isAmong(word, sideWords);
        card.isChampion = card.isChampion || isAmong(word, championWords);
        return isAmong(word, sideWords) || isAmong(word, mainWords) || isAmong(word, championWords);
    };
    Words& words = part.words;
    words.erase(words.begin(), std::find_if_not(words.begin(), words.end(), takes));
    while (!words.empty() && takes(words.back())) {
        words.pop_back();
    }
}

/// How surely a number is the count.
enum class Claim { None, InComment, SetApart, Plain };

Claim claimOf(const Part& part, bool hasName, bool followsName) {
    if (hasName) {
        return Claim::Plain;
    }
    if ((!part.words.empty() && !isAmong(part.text(), " card cards ")) || part.numbers.size() > 1) {
        return Claim::None;
    }
    switch (part.kind) {
    case Part::Comment:
        return Claim::InComment;
    case Part::Note:
    case Part::Bracketed:
        return Claim::SetApart;
    case Part::AfterBrackets:
        // Other games' lists end a line with its set and number, as in "(ABC) 12".
        return followsName && !part.isMarked ? Claim::None : Claim::Plain;
    default:
        return Claim::Plain;
    }
}

using Claims = std::map<Claim, std::set<std::optional<int>>>;

void settleCount(const Claims& claims, CardLine& card) {
    if (claims.empty()) {
        return;
    }
    const auto& [surest, numbers] = *claims.rbegin();
    if (surest != Claim::None) {
        card.count = numbers.size() == 1 ? *numbers.begin() : std::nullopt;
    }
    const auto apart = claims.find(Claim::SetApart);
    card.isDoubtful = card.isDoubtful || surest < Claim::SetApart ||
                      (apart != claims.end() && apart->second != numbers);
}

/// Takes "1." or "1)" off the front of a numbered list's line.
bool takeOrdinal(std::string_view& line) {
    const std::size_t end = line.find_first_not_of("0123456789");
    const bool isNumbered = end > 0 && end != std::string_view::npos &&
                            (line.substr(end, 2) == ". " || line.substr(end, 2) == ") ");
    line.remove_prefix(isNumbered ? end + 2 : 0);
    return isNumbered;
}

} // namespace

std::optional<Section> headingIn(std::string_view line) {
    std::optional<Section> section;
    for (const Part& part : partsOf(line)) {
        const bool isRemark =
            section && (part.kind == Part::Bracketed || part.kind == Part::Comment);
        for (const std::string& word : isRemark ? Words() : part.words) {
            if (isAmong(word, sideWords)) {
                section = Section::Side;
            } else if (isAmong(word, mainWords)) {
                section = section == Section::Side ? Section::Side : Section::Main;
            } else if (isAmong(word, groupWords) || isAmong(word, championWords)) {
                section = section.value_or(Section::Group);
            } else if (!section || !isAmong(word, " board list ")) {
                return std::nullopt;
            }
        }
    }
    return section;
}

CardLine readCardLine(std::string_view line) {
    // A card's own name may hold anything, and the clean text must always read back.
    if (const std::size_t space = line.find(' '); space != std::string_view::npos) {
        const std::optional<int> count = parseNumber(line.substr(0, space));
        if (count && cards().minion(line.substr(space + 1))) {
            return {std::string(line.substr(space + 1)), std::min(*count, largestCount)};
        }
    }
    CardLine card;
    const bool isNumbered = takeOrdinal(line);
    Claims claims;
    bool mayHideCount = false;
    for (Part& part : partsOf(line)) {
        const bool followsName = !card.name.empty();
        const bool isRemark = followsName && !part.words.empty();
        mayHideCount =
            mayHideCount || (isRemark && (part.kind == Part::Bracketed || part.kind == Part::Note));
        // A remark may mention the sideboard in passing.
        if (isRemark && isAmong(part.words.front(), unsureWords)) {
            card.isDoubtful = true;
        } else if ((!followsName && part.kind != Part::Comment) || headingIn(part.text())) {
            takeLabels(part, card);
        } else if (part.kind == Part::Bracketed && !part.words.empty()) {
            card.isAside = card.isAside || isAmong(part.words.front(), sideWords);
        }
        const std::string text = part.text();
        const bool hasName = !followsName && !text.empty() && part.kind != Part::Comment &&
                             (part.kind != Part::Bracketed || isKnown(text));
        if (hasName) {
            card.name = text;
        } else if (part.kind == Part::Field && !text.empty()) {
            card.hasSecondCard = card.hasSecondCard || isKnown(text);
            card.isDoubtful = true;
        } else if (isKnown(text) && (!part.numbers.empty() || part.kind != Part::Comment)) {
            card.isDoubtful = true;
        }
        for (const std::optional<int>& number : part.numbers) {
            claims[claimOf(part, hasName, followsName)].insert(number);
        }
    }
    settleCount(claims, card);
    // As in "Asp (twice)".
    card.isDoubtful = card.isDoubtful || (claims.empty() && mayHideCount);
    if (isNumbered && (claims.empty() || claims.rbegin()->first == Claim::None)) {
        card.count.reset();
    }
    return card;
}

} // namespace conquer::pyramid
