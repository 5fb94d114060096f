#include "app/gui/pyramid/pyramid_deck.h"

#include "app/gui/common/wording.h"
#include "net/core/wire/plain_text.h"

#include <utility>

namespace conquer::gui {

bool PyramidDeck::add(const QString& card) {
    const pyramid::Face* face = pyramid::cards().minion(card.toStdString());
    pyramid::Deck deck = _deck;
    if (!face || ++deck.counts[face->name] > pyramid::maxCopies) {
        return false;
    }
    become(deck);
    return true;
}

bool PyramidDeck::remove(const QString& card) {
    pyramid::Deck deck = _deck;
    const auto found = deck.counts.find(card.toStdString());
    if (found == deck.counts.end()) {
        return false;
    }
    if (--found->second == 0) {
        deck.counts.erase(found);
    }
    become(deck);
    return true;
}

void PyramidDeck::setText(const QString& text) {
    become(pyramid::readDeck(linesOf(text.toStdString())).deck);
}

QString PyramidDeck::name() const {
    return net::plainText(QString::fromStdString(_deck.name));
}

void PyramidDeck::setName(const QString& name) {
    pyramid::Deck deck = _deck;
    deck.name = name.simplified().toStdString();
    become(deck);
}

void PyramidDeck::setChampion(const QString& name) {
    if (const pyramid::Champion* found = pyramid::cards().champion(name.toStdString())) {
        pyramid::Deck deck = _deck;
        deck.champion = found->name;
        become(deck);
    }
}

QVariantMap PyramidDeck::counts() const {
    QVariantMap counts;
    for (const auto& [card, count] : _deck.counts) {
        counts.insert(QString::fromStdString(card), count);
    }
    return counts;
}

QList<int> PyramidDeck::curve() const {
    QList<int> curve(pyramid::cards().minions.back().cost + 1, 0);
    for (const auto& [card, count] : _deck.counts) {
        curve[pyramid::cards().minion(card)->cost] += count;
    }
    return curve;
}

QStringList PyramidDeck::faults() const {
    QStringList sentences;
    for (const Reason& fault : pyramid::faultsOf(_deck)) {
        sentences.append(shownText(fault));
    }
    return sentences;
}

void PyramidDeck::become(const pyramid::Deck& deck) {
    if (std::exchange(_deck, deck) != deck) {
        emit changed();
    }
}

} // namespace conquer::gui
