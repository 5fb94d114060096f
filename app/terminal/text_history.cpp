// TextPrinter: the table of stored matches.
#include "app/terminal/text_printer.h"

#include <QDateTime>

namespace conquer::terminal {
namespace {

std::string resultOf(const store::MatchFacts& facts) {
    switch (facts.outcome()) {
    case store::Outcome::Unfinished:
        return "unfinished";
    case store::Outcome::Win:
        return "won";
    case store::Outcome::Loss:
        return "lost";
    default:
        if (facts.players.size() == 1) {
            return "finished";
        }
        return facts.winner ? facts.players[*facts.winner] + " won" : "drawn";
    }
}

std::string rowOf(const store::StoredMatch& match) {
    const store::MatchFacts& facts = match.facts;
    const QDateTime started =
        QDateTime::fromString(QString::fromStdString(facts.started), Qt::ISODate);
    Words players;
    for (std::size_t seat = 0; seat < facts.players.size(); ++seat) {
        players.push_back(facts.players[seat] + " " + std::to_string(facts.scores[seat]));
    }
    return (QString::number(match.id).rightJustified(5) + QStringLiteral("  ") +
            started.toLocalTime().toString(u"yyyy-MM-dd hh:mm  ") +
            QString::fromStdString(facts.game).leftJustified(11) +
            QString::fromStdString(resultOf(facts) + " ").leftJustified(12))
               .toStdString() +
           join(players, ", ");
}

} // namespace

void TextPrinter::history(const History& history) {
    if (history.matches.empty()) {
        say({{"There are no matches yet."}});
    }
    for (const store::StoredMatch& match : history.matches) {
        say({{rowOf(match)}});
    }
    if (!history.standings.empty() || !history.bests.empty()) {
        say({});
    }
    for (const store::Standing& standing : history.standings) {
        say({{"Against " + standing.rival + ": " + std::to_string(standing.wins) + " won, " +
              std::to_string(standing.losses) + " lost, " + std::to_string(standing.draws) +
              " drawn"}});
    }
    for (const auto& [game, feat] : history.bests) {
        say({{"Best in " + game + " (" + spell(feat.title) +
              "): " + store::spellFigure(feat.figure, feat.isTime).toStdString()}});
    }
}

} // namespace conquer::terminal
