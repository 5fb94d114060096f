// Takes a match to a new host, who must not know its hidden cards beforehand.
#include "engine/pyramid/rules.h"

#include <algorithm>

namespace conquer::pyramid {
namespace {

std::vector<Card*> cardsOf(Side& side) {
    std::vector<Card*> all;
    for (std::vector<Card>* pile : {&side.pyramid, &side.deck}) {
        for (Card& card : *pile) {
            all.push_back(&card);
        }
    }
    return all;
}

std::vector<Face> unseenIn(Side side) {
    std::vector<Face> faces;
    for (const Card* card : cardsOf(side)) {
        if (!card->isUp && card->secret) {
            faces.push_back(*card->secret);
        }
    }
    return faces;
}

std::vector<Face> starterFor(const Champion& champion) {
    Deck deck;
    for (const Item& item : decks().builtIn()) {
        deck = deck.champion == champion.name ? deck : readDeck(linesOf(item.body)).deck;
    }
    return deck.faces();
}

} // namespace

void secretsOf(State& state, Seat seat) {
    // A player knows which cards are left of their deck, but not where each is.
    std::vector<Face> unseen = unseenIn(state.sides.at(seat));
    std::ranges::sort(unseen, {}, &Face::name);
    hideSecrets(state, viewerOf({seat}));
    for (Card* card : cardsOf(state.sides[seat])) {
        if (!card->isUp && !unseen.empty()) {
            card->secret = unseen.back();
            unseen.pop_back();
        }
    }
}

void redeal(State& state, Seat seat, const State* own, Random& random) {
    Side& side = state.sides.at(seat);
    std::vector<Face> unseen = own ? unseenIn(own->sides[seat]) : std::vector<Face>();
    for (Card* card : cardsOf(side)) {
        const Card* const seen = own && card->isUp ? own->sides[seat].card(card->uid) : nullptr;
        if (seen && seen->face) {
            card->secret = seen->face;
        } else {
            unseen = unseen.empty() ? starterFor(side.champion) : unseen;
            std::swap(unseen[random.below(static_cast<int>(unseen.size()))], unseen.back());
            card->secret = unseen.back();
            unseen.pop_back();
        }
        card->face = card->isUp ? card->secret : std::nullopt;
    }
}

} // namespace conquer::pyramid
