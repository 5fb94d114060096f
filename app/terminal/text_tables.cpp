#include "app/terminal/text_tables.h"

#include "app/store/clearing.h"
#include "net/core/wire/isolation.h"
#include "net/core/wire/plain_text.h"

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
        return facts.winner ? net::isolated(facts.players[*facts.winner]) + " won" : "drawn";
    }
}

std::string rowOf(const store::StoredMatch& match) {
    const store::MatchFacts& facts = match.facts;
    const QDateTime started =
        QDateTime::fromString(QString::fromStdString(facts.started), Qt::ISODate);
    Words players;
    for (std::size_t seat = 0; seat < facts.players.size(); ++seat) {
        players.push_back(net::isolated(facts.players[seat]) + " " +
                          std::to_string(facts.scores[seat]));
    }
    const QString result = QString::fromStdString(resultOf(facts) + " ");
    const qsizetype marks = result.size() - net::plainText(result).size();
    return (QString::number(match.id).rightJustified(5) + QStringLiteral("  ") +
            started.toLocalTime().toString(u"yyyy-MM-dd hh:mm  ") +
            QString::fromStdString(facts.game).leftJustified(11) + result.leftJustified(12 + marks))
               .toStdString() +
           join(players, ", ");
}

} // namespace

Drawing drawHistory(const History& history) {
    Drawing lines;
    if (history.matches.empty()) {
        lines.push_back({{"There are no matches yet."}});
    }
    for (const store::StoredMatch& match : history.matches) {
        lines.push_back({{rowOf(match)}});
    }
    if (!history.standings.empty() || !history.bests.empty() ||
        history.groups.matches.played + history.groups.parties.played > 0) {
        lines.emplace_back();
    }
    for (const store::Standing& standing : history.standings) {
        lines.push_back(
            {{"Against " + net::isolated(standing.rival) + ": " + std::to_string(standing.wins) +
              " won, " + std::to_string(standing.losses) + " lost, " +
              std::to_string(standing.draws) + " drawn"}});
    }
    for (const auto& [what, record] : {std::pair("In groups: ", history.groups.matches),
                                       {"At parties: ", history.groups.parties}}) {
        if (record.played > 0) {
            lines.push_back({{what + std::to_string(record.wins) + " won of " +
                              std::to_string(record.played)}});
        }
    }
    for (const auto& [game, feat] : history.bests) {
        lines.push_back({{"Best in " + game + " (" + net::spellIsolated(feat.title) +
                          "): " + store::spellFigure(feat.figure, feat.isTime).toStdString()}});
    }
    if (!history.matches.empty()) {
        lines.emplace_back();
        lines.push_back(
            {{"Your history takes " + store::spellSize(history.bytes, QLocale::c()).toStdString() +
                  ". To delete what is older than a month: history --clear 30",
              Ink::Quiet}});
    }
    return lines;
}

Drawing drawSummary(const Summary& summary) {
    Drawing lines;
    const auto share = [](int count, int of) {
        return QString::asprintf("%d (%.1f%%)", count, 100.0 * count / of).toStdString();
    };
    for (std::size_t seat = 0; seat < summary.wins.size(); ++seat) {
        lines.push_back(
            {{"Seat " + std::to_string(seat) + ", " + net::isolated(summary.players[seat]) +
              ", wins " + share(summary.wins[seat], summary.games)}});
    }
    lines.push_back({{"Draws " + share(summary.draws, summary.games)}});
    for (const auto& [name, tally] : summary.brought) {
        lines.push_back({{net::isolated(name) + " wins " + share(tally.wins, tally.games) + " of " +
                          std::to_string(tally.games) + " against the others"}});
    }
    if (summary.turns.empty()) {
        lines.push_back({{QString::asprintf("A match lasts %.1f s on average.", summary.meanSeconds)
                              .toStdString()}});
        return lines;
    }
    double mean = 0;
    for (const auto& [turns, games] : summary.turns) {
        mean += static_cast<double>(turns) * games / summary.games;
    }
    lines.push_back(
        {{QString::asprintf("A match takes %d to %d turns each, and %.1f on average.",
                            summary.turns.begin()->first, summary.turns.rbegin()->first, mean)
              .toStdString()}});
    return lines;
}

Drawing drawSummary(const PartySummary& summary) {
    QString text = QString::asprintf(
        "%2d players: %.1f min, each in a match for at least %.0f%% of it, longest wait %.0f s, "
        "%d play-offs.",
        summary.players, summary.meanMinutes, 100 * summary.leastPlaying,
        summary.longestWaitSeconds, summary.playOffs);
    if (summary.throwGain) {
        text += QString::asprintf(" Throwing round 1 brings %+.1f ± %.1f points.",
                                  *summary.throwGain, summary.throwMargin);
    }
    return {{{text.toStdString()}}};
}

Drawing drawItem(const Collection& collection, const Item& item, bool inFull) {
    Drawing lines;
    lines.push_back(
        {{item.name}, {collection.findBuiltIn(item.name) ? "  (built in)" : "", Ink::Quiet}});
    for (const Line& line : inFull ? collection.draw(item) : Drawing{}) {
        lines.push_back(line);
    }
    return lines;
}

Drawing drawTimings(const std::vector<Timing>& timings) {
    Drawing lines;
    lines.push_back({{"               count     median µs        p99 µs"}});
    for (const Timing& timing : timings) {
        const QString figures = timing.count == 0
                                    ? QString::asprintf("%10d %13s %13s", 0, "-", "-")
                                    : QString::asprintf("%10lld %13.1f %13.1f", timing.count,
                                                        timing.median, timing.p99);
        lines.push_back(
            {{(QString::fromStdString(timing.name).leftJustified(10) + figures).toStdString()}});
    }
    return lines;
}

} // namespace conquer::terminal
