#include "app/gui/history/match_summary.h"

#include "app/gui/common/wording.h"
#include "engine/catalog.h"

#include <QDateTime>

namespace conquer::gui {
namespace {

/// From 1. The winner leads, whatever the scores.
int rankOf(const store::MatchFacts& facts, Seat me) {
    int rank = 1;
    for (Seat seat = 0; seat < std::ssize(facts.players) && facts.winner != me; ++seat) {
        rank += facts.winner == seat || facts.scores[seat] > facts.scores[me] ? 1 : 0;
    }
    return rank;
}

/// Only what is built in has a translation.
QString titleOfItem(const store::MatchFacts& facts) {
    const Result<const Game*> game = findGame(catalog(), facts.game);
    const Collection* collection = game ? (*game)->info().collection : nullptr;
    return collection && collection->findBuiltIn(facts.item) ? shownText({facts.item, {}})
                                                             : shownWords(facts.item);
}

} // namespace

QVariantMap summaryOf(const store::MatchFacts& facts) {
    const Seat me = facts.seats.size() == 1 ? facts.seats.front() : -1;
    QStringList others;
    QStringList scores;
    const std::vector<net::Character> cast = facts.cast();
    for (Seat seat = 0; seat < std::ssize(facts.players); ++seat) {
        scores.insert(seat == me ? 0 : scores.size(), QString::number(facts.scores[seat]));
        if (seat != me) {
            others.append(shownName(facts.players[seat]));
        }
    }
    const char* company = facts.players.size() == 1 ? "solo"
                          : me >= 0                 ? "against"
                          : facts.seats.empty()     ? "watched"
                                                    : "shared";
    const std::string outcome(wordsOf(store::Outcome{})[static_cast<int>(facts.outcome())]);
    return {
        {"gameId", QString::fromStdString(facts.game)},
        {"item", titleOfItem(facts)},
        {"round", facts.isParty() ? 0 : facts.round.value_or(0)},
        {"started",
         QDateTime::fromString(QString::fromStdString(facts.started), Qt::ISODate).toLocalTime()},
        {"company", QLatin1String(company)},
        {"others", others.join(QStringLiteral(", "))},
        {"character", cast.empty() ? 0 : cast[me == 0 && cast.size() > 1 ? 1 : 0]},
        {"players", static_cast<int>(facts.players.size())},
        {"rank", me >= 0 ? rankOf(facts, me) : 0},
        {"outcome", QString::fromStdString(outcome)},
        {"winner", facts.winner ? shownName(facts.players[*facts.winner]) : QString()},
        {"scores", scores.join(u'–')},
    };
}

} // namespace conquer::gui
