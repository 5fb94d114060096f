#include "app/store/losses.h"

#include "net/core/wire/plain_text.h"

namespace conquer::store {

std::vector<Reason> Losses::sentences(qsizetype most) const {
    std::vector<Reason> told;
    const auto tell = [&](const QStringList& names, Reason sentence) {
        if (!names.isEmpty()) {
            const QString shown = names.mid(0, most).join(QStringLiteral(", "));
            sentence.details = {net::plainText(shown).toStdString()};
            told.push_back(sentence);
        }
        if (names.size() > most) {
            told.push_back(because("So were %1 more.", names.size() - most));
        }
    };
    const auto tellIf = [&](bool isSo, const Reason& sentence) {
        if (isSo) {
            told.push_back(sentence);
        }
    };
    tell(matches, because("These matches were lost: %1."));
    tell(replays, because("The replays of these matches were lost, but not their results: %1."));
    tell(levels, because("These levels were lost: %1."));
    tell(decks, because("These decks were lost: %1."));
    tellIf(drafts.contains(u"level"), because("Your draft of a level was lost."));
    tellIf(drafts.contains(u"deck"), because("Your draft of a deck was lost."));
    tell(bests, because("These best results were lost: %1."));
    tell(serverKeys, because("The keys of these servers were lost: %1."));
    tellIf(hasUnknownKeys, because("Servers' keys may have been lost, so you must confirm the key "
                                   "of each server that is not remembered."));
    tellIf(hasLatestChanges, because("The latest changes may have been lost."));
    tellIf(hasUnknownThings, because("If anything else was lost, it has left no trace."));
    tellIf(told.empty(), because("Nothing was lost."));
    return told;
}

} // namespace conquer::store
