// Reads a deck from a card list, as players and other programs write one.
#include "engine/pyramid/deck.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace conquer::pyramid {
namespace {

/// A file with this many is no deck, and reading stops.
constexpr std::size_t mostFaults = 50;
constexpr int largestCount = 9999;

std::size_t editDistance(std::string_view one, std::string_view other) {
    std::vector<std::size_t> row(other.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : one) {
        std::size_t diagonal = row[0]++;
        for (std::size_t at = 1; at < row.size(); ++at) {
            const std::size_t changed = diagonal + (letter == other[at - 1] ? 0 : 1);
            diagonal = std::exchange(row[at], std::min({changed, row[at] + 1, row[at - 1] + 1}));
        }
    }
    return row.back();
}

template <class Named>
const std::string& nearestName(const std::vector<Named>& all, std::string_view name) {
    const std::string wanted = lowered(name.substr(0, maxCardNameBytes));
    return std::min_element(all.begin(), all.end(),
                            [&](const Named& one, const Named& other) {
                                return editDistance(wanted, lowered(one.name)) <
                                       editDistance(wanted, lowered(other.name));
                            })
        ->name;
}

/// The lines that lists have above their parts, such as "Deck", "[Main]" or "Sideboard (2):".
std::string headingIn(std::string_view line) {
    const std::string word = join(split(lowered(line), " []():=-*0123456789"), "");
    constexpr auto headings = std::to_array<std::string_view>(
        {"", "deck", "decklist", "main", "maindeck", "mainboard", "cards", "minions", "creatures",
         "about", "champion", "commander", "side", "sideboard", "maybeboard"});
    const bool isBareCount = word.empty() && line.find_first_of("0123456789") != std::string::npos;
    if (isBareCount || std::count(headings.begin(), headings.end(), word) == 0) {
        return "";
    }
    if (word.starts_with("side") || word == "maybeboard") {
        return "side";
    }
    return word.starts_with("deck") || word.starts_with("main") ? "main" : "other";
}

/// Takes "3", "3x" or "x3" off either end. A line without one means one.
int takeCount(Words& words) {
    const auto countIn = [](std::string_view word) {
        for (const std::string_view times : {"x", "X", "×"}) {
            word.remove_prefix(word.starts_with(times) ? times.size() : 0);
            word.remove_suffix(word.ends_with(times) ? times.size() : 0);
        }
        const bool isHuge =
            word.size() > 4 && word.find_first_not_of("0123456789") == std::string::npos;
        return isHuge ? std::optional(largestCount) : parseNumber(word);
    };
    const auto isTimes = [](const std::string& word) {
        return lowered(word) == "x" || word == "×";
    };
    if (const std::optional<int> count = words.size() > 1 ? countIn(words.front()) : std::nullopt) {
        words.erase(words.begin(), words.begin() + (words.size() > 2 && isTimes(words[1]) ? 2 : 1));
        return *count;
    }
    if (const std::optional<int> count = words.size() > 1 ? countIn(words.back()) : std::nullopt) {
        words.resize(words.size() - (words.size() > 2 && isTimes(words[words.size() - 2]) ? 2 : 1));
        return *count;
    }
    return 1;
}

class Reader {
public:
    ReadDeck read(const Source& source) {
        for (const SourceLine& line : source) {
            _line = line.number;
            take(line.text);
            if (_read.faults.size() >= mostFaults) {
                break;
            }
        }
        if (_read.deck.champion.empty() && _takesAnyChampion) {
            _read.deck.champion = cards().champions.front().name;
            _read.remarks.push_back(
                because("That deck names no champion, so it has %1.", _read.deck.champion));
        }
        if (_hasSideboard) {
            _read.remarks.push_back(
                because("Pyramid has no sideboard, so those cards are left out."));
        }
        return std::move(_read);
    }

private:
    void complain(const Reason& fault) {
        _read.faults.push_back(because("Line %1:", _line).then(fault));
    }

    void take(std::string_view whole) {
        if (const auto keyed = keyedLine(whole); keyed && keyed->key == "name") {
            takeName(keyed->value);
            return;
        }
        const std::string_view line =
            trimmed(whole.substr(0, std::min(whole.find_first_of("#;"), whole.find("//"))));
        if (line.empty()) {
            return;
        }
        const std::optional<KeyedLine> keyed = keyedLine(line);
        if (const std::string heading = headingIn(line); !heading.empty()) {
            _isAside = heading == "other" ? _isAside : heading == "side";
        } else if (keyed && keyed->key == "champion") {
            takeChampion(join(split(keyed->value), " "));
        } else if (keyed && keyed->key == "deck") {
            takeName(keyed->value);
        } else if (lowered(line.substr(0, 5)) == "name ") {
            takeName(trimmed(line.substr(5)));
        } else if (keyed && keyed->key == "sb") {
            takeCard(keyed->value, true);
        } else {
            takeCard(line, _isAside);
        }
    }

    void takeName(std::string_view name) {
        if (!_read.deck.name.empty()) {
            complain(because("“%1” is given twice.", "name"));
        }
        _read.deck.name = excerpt(name, maxItemNameBytes);
    }

    void takeChampion(const std::string& name) {
        const Champion* champion = cards().champion(name);
        if (lowered(name) == "any") {
            _takesAnyChampion = true;
        } else if (!champion) {
            complain(because("There is no champion “%1”. Did you mean %2?", excerpt(name),
                             nearestName(cards().champions, name)));
        } else if (_read.deck.champion.empty() || _read.deck.champion == champion->name) {
            _read.deck.champion = champion->name;
        } else {
            complain(because("A deck has only one champion."));
        }
    }

    void takeCard(std::string_view line, bool isAside) {
        // Other games' lists end a line with its set and number, as in "(ABC) 12".
        Words words = split(line.substr(0, line.find(" (")));
        const int count = takeCount(words);
        const std::string name = join(words, " ");
        const Face* face = cards().minion(name);
        if (cards().champion(name)) {
            takeChampion(name);
        } else if (isAside) {
            _hasSideboard = true;
        } else if (!face) {
            complain(because("There is no card “%1”. Did you mean %2?", excerpt(name),
                             nearestName(cards().minions, name)));
        } else if (count < 0) {
            complain(because("A count cannot be less than 0."));
        } else if (count > 0) {
            int& held = _read.deck.counts[face->name];
            held = std::min(largestCount, held + std::min(count, largestCount));
        }
    }

    ReadDeck _read;
    int _line = 0;
    bool _isAside = false;
    bool _hasSideboard = false;
    bool _takesAnyChampion = false;
};

} // namespace

ReadDeck readDeck(const Source& source) {
    return Reader().read(source);
}

} // namespace conquer::pyramid
