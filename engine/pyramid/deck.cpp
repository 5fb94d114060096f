#include "engine/pyramid/deck.h"

#include "engine/pyramid/text.h"

#include <numeric>

namespace conquer::pyramid {
namespace {

Reading readPlayable(const Source& source) {
    ReadDeck read = readDeck(source);
    const std::vector<Reason> illegal = faultsOf(read.deck);
    read.faults.insert(read.faults.end(), illegal.begin(), illegal.end());
    if (!read.faults.empty()) {
        // What the reader had to choose may be why there are too few cards, or too many.
        if (!illegal.empty()) {
            read.faults.insert(read.faults.end(), read.remarks.begin(), read.remarks.end());
        }
        return {.faults = read.faults};
    }
    return {.items = {itemOf(read.deck)}, .remarks = read.remarks};
}

const std::vector<Item>& builtIn() {
    static const std::vector<Item> all = [] {
        std::vector<Item> items;
        for (const std::string_view text : {
#include "decks.inc"
             }) {
            const Reading reading = readPlayable(linesOf(text));
            if (const std::optional<Reason> refusal = reading.refusal()) {
                throw Malformed("resources/decks: " + spell(*refusal));
            }
            items.push_back(reading.items.front());
        }
        return items;
    }();
    return all;
}

} // namespace

int Deck::size() const {
    return std::accumulate(counts.begin(), counts.end(), 0,
                           [](int sum, const auto& entry) { return sum + entry.second; });
}

std::vector<Face> Deck::faces() const {
    std::vector<Face> all;
    for (const Face& face : cards().minions) {
        const auto found = counts.find(face.name);
        all.insert(all.end(), found == counts.end() ? 0 : found->second, face);
    }
    return all;
}

std::vector<Reason> faultsOf(const Deck& deck) {
    std::vector<Reason> faults;
    if (deck.champion.empty()) {
        faults.push_back(because("The deck has no champion."));
    }
    if (deck.size() < minDeckSize) {
        faults.push_back(
            because("A deck needs at least %1 cards, and this has %2.", minDeckSize, deck.size()));
    } else if (deck.size() > maxDeckSize) {
        faults.push_back(because("A deck may have at most %1 cards, and this has %2.", maxDeckSize,
                                 deck.size()));
    }
    for (const auto& [name, count] : deck.counts) {
        if (count > maxCopies) {
            faults.push_back(
                because("%1 is in it %2 times, and the most is %3.", name, count, maxCopies));
        }
    }
    return faults;
}

Item itemOf(const Deck& deck) {
    std::string body = deck.champion.empty() ? "" : "Champion: " + deck.champion + "\n";
    for (const Face& face : cards().minions) {
        if (const auto found = deck.counts.find(face.name);
            found != deck.counts.end() && found->second > 0) {
            body += std::to_string(found->second) + " " + face.name + "\n";
        }
    }
    return {deck.name, body};
}

const Collection& decks() {
    static const Collection collection{"deck",       "decks",    builtIn,
                                       readPlayable, reportDeck, drawDeck};
    return collection;
}

} // namespace conquer::pyramid
