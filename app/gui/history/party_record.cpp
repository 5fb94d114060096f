#include "app/gui/history/party_record.h"

#include "app/gui/common/wording.h"
#include "app/gui/history/match_summary.h"
#include "app/store/party_recorder.h"
#include "engine/catalog.h"

#include <algorithm>

namespace conquer::gui {
namespace {

using PartyRows = Result<std::vector<store::StoredMatch>>;

std::vector<net::Contestant> contestantsOf(const store::MatchFacts& facts) {
    const std::vector<net::Character> cast = facts.cast();
    std::vector<net::Contestant> rows;
    for (int at = 0; at < std::ssize(facts.players); ++at) {
        const int points = facts.scores[at];
        const auto ahead =
            std::ranges::count_if(facts.scores, [points](int other) { return other > points; });
        const bool hasAward = facts.awards && at < std::ssize(*facts.awards);
        const bool hasTeam = facts.teamOf && at < std::ssize(*facts.teamOf);
        rows.push_back({.number = at,
                        .name = facts.players[at],
                        .character = cast[at],
                        .points = points,
                        .place = 1 + static_cast<int>(ahead),
                        .team = hasTeam ? (*facts.teamOf)[at] : 0,
                        .award = hasAward ? (*facts.awards)[at] : std::nullopt});
    }
    return rows;
}

} // namespace

void PartyRecord::open(Archive* archive, const QString& matchId) {
    const auto read = [id = matchId.toLongLong()](store::Database& database) -> PartyRows {
        const std::optional<store::MatchFacts> facts = factsOf(database, id);
        if (!facts || !facts->isParty() || !facts->party) {
            return because("That party is no longer in the history.");
        }
        return listPartyRows(database, *facts->party, id);
    };
    archive->store().run(read, this, [this](const PartyRows& rows) {
        _problem = rows ? QString() : shownText(rows.reason());
        show(rows ? *rows : std::vector<store::StoredMatch>());
    });
}

void PartyRecord::takeUp(GameModel* game, const QString& name) {
    if (client::PlayerSession* player = game->session(); player && _plan) {
        player->host(*_plan, {{_ownName.empty() ? name.toStdString() : _ownName}}, std::nullopt);
    }
}

void PartyRecord::show(const std::vector<store::StoredMatch>& rows) {
    _matches.clear();
    _plan.reset();
    for (const store::StoredMatch& row : rows) {
        if (row.facts.isParty()) {
            const std::vector<net::Contestant> contestants = contestantsOf(row.facts);
            const std::vector<Seat>& mine = row.facts.seats;
            _standings.show(contestants, mine.empty() ? nullptr : &contestants[mine.front()],
                            row.facts.teams.value_or(std::vector<net::TeamStanding>()));
            _summary = summaryOf(row.facts);
            const Result<net::RoomPlan> plan = store::planToTakeUp(catalog(), row.facts);
            _plan = plan ? std::optional(*plan) : std::nullopt;
            _ownName = mine.empty() ? std::string() : row.facts.players[mine.front()];
        } else if (row.listed) {
            _matches.append(QVariantMap{{"matchId", QString::number(row.id)},
                                        {"summary", summaryOf(row.facts)}});
        }
    }
    emit changed();
}

} // namespace conquer::gui
