#include "app/gui/history/match_summary.h"

#include "app/gui/match/wording.h"

#include <QDateTime>

namespace conquer::gui {

QVariantMap summaryOf(const store::MatchFacts& facts) {
    const Seat me = facts.seats.size() == 1 ? facts.seats.front() : -1;
    QStringList others;
    QStringList scores;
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
        {"started",
         QDateTime::fromString(QString::fromStdString(facts.started), Qt::ISODate).toLocalTime()},
        {"company", QLatin1String(company)},
        {"others", others.join(QStringLiteral(", "))},
        {"outcome", QString::fromStdString(outcome)},
        {"winner", facts.winner ? shownName(facts.players[*facts.winner]) : QString()},
        {"scores", scores.join(u'–')},
    };
}

} // namespace conquer::gui
