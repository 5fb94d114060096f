#include "app/store/party_recorder.h"

#include "net/core/party/points.h"

#include <QDateTime>

#include <algorithm>
#include <limits>

namespace conquer::store {
namespace {

/// A party's rows lie among so many. The longest party has about a third as many matches.
constexpr qint64 rowsSearched = 1000;
/// A party's own row is written after each round, so only one round's matches can follow it.
constexpr qint64 rowsAfterParty = 100;

} // namespace

MatchFacts factsOfParty(const net::Update& update) {
    const net::PartyNews& party = *update.party;
    MatchFacts facts;
    facts.game = net::partyId;
    facts.party = party.id;
    facts.round = party.scored;
    facts.finished = party.stage == net::Stage::Podium;
    facts.characters.emplace();
    facts.awards.emplace();
    facts.settings = party.settings;
    if (!party.teams.empty()) {
        facts.teams = party.teams;
        facts.teamOf.emplace();
    }
    for (const net::Contestant& contestant : party.standings) {
        const auto seat = static_cast<Seat>(facts.players.size());
        const bool isMine = &contestant == update.contestant();
        // Everyone in the best team has won.
        const bool hasWon =
            party.teams.empty() ? seat == 0 : contestant.team == party.teams.front().team;
        if (isMine) {
            facts.seats = {seat};
        }
        if (facts.finished && hasWon && (isMine || !facts.winner)) {
            facts.winner = seat;
        }
        facts.players.push_back(contestant.name);
        facts.scores.push_back(contestant.points);
        facts.characters->push_back(contestant.character);
        facts.awards->push_back(contestant.award);
        if (facts.teamOf) {
            facts.teamOf->push_back(contestant.team);
        }
    }
    return facts;
}

Result<net::RoomPlan> planToTakeUp(const Catalog& catalog, const MatchFacts& party) {
    const int scored = party.round.value_or(0);
    Result<net::RoomPlan> plan =
        net::planRoom(catalog, net::partyId, 2, {},
                      net::settingsIn(party.settings.value_or(std::vector<net::Choice>())));
    if (!plan || party.finished || scored >= plan->party->rounds() ||
        party.players.size() > net::maxPartyMembers) {
        return plan ? because("That party is over.") : plan.reason();
    }
    net::PartyState& state = (*plan).takenUp.emplace();
    state.scored = scored;
    state.round = scored + 1;
    const std::vector<net::Character> cast = party.cast();
    for (std::size_t at = 0; at < party.players.size(); ++at) {
        state.members.push_back(
            {.key = std::to_string(at),
             .name = party.players[at],
             .character = cast[at],
             .team = party.teamOf && at < party.teamOf->size() ? (*party.teamOf)[at] : 0,
             .points = std::max(0, party.scores[at]),
             .hasPlayed = true});
    }
    for (const net::TeamStanding& team : party.teams.value_or(std::vector<net::TeamStanding>())) {
        state.teamPoints[team.team - 1] = net::teamPoint * std::min(team.points, 10'000);
    }
    (*plan).startsWhenFull = false;
    return plan;
}

Result<std::vector<StoredMatch>> listPartyRows(Database& database, const std::string& party,
                                               std::optional<MatchId> near) {
    std::vector<StoredMatch> found;
    const Refusal failure = database.read([&] {
        found.clear();
        QSqlQuery rows = database.run(
            "SELECT id, facts, listed FROM matches WHERE +listed >= 0 AND id <= ? "
            "ORDER BY id DESC LIMIT ?",
            {near ? *near + rowsAfterParty : std::numeric_limits<MatchId>::max(), rowsSearched});
        while (database.next(rows)) {
            if (const std::optional<MatchFacts> facts = readFacts(rows.value(1).toByteArray());
                facts && facts->party == party) {
                found.push_back({rows.value(0).toLongLong(), *facts, rows.value(2).toBool()});
            }
        }
    });
    std::ranges::reverse(found);
    return failure ? Result<std::vector<StoredMatch>>(*failure) : found;
}

void PartyRecorder::take(const net::Update& update, bool listed) {
    const std::string id = update.party ? update.party->id : std::string();
    if (id != _id) {
        close();
        _id = id;
        _isListed = listed;
        _started = QDateTime::currentDateTimeUtc().toString(Qt::ISODate).toStdString();
    }
    if (id.empty() || update.party->standings.empty()) {
        return;
    }
    const bool wasOver = std::exchange(_isOver, update.party->stage == net::Stage::Podium);
    if (std::exchange(_scored, update.party->scored) != _scored || wasOver != _isOver) {
        write(update);
    }
}

void PartyRecorder::write(const net::Update& update) {
    MatchFacts facts = factsOfParty(update);
    facts.started = _started;
    // A new row each time, so that the party is listed above its matches.
    const auto replace = [facts, listed = _isListed](Database& database) -> Refusal {
        const auto rows = listPartyRows(database, *facts.party);
        Progress progress{facts, 0, {}, {}};
        if (rows && !rows->empty()) {
            progress.facts.started = std::min(facts.started, rows->front().facts.started);
        }
        const Result<MatchId> written =
            rows ? writeProgress(database, std::nullopt, listed, progress) : rows.reason();
        if (!written) {
            return written.reason();
        }
        for (const StoredMatch& row : *rows) {
            if (row.facts.isParty()) {
                eraseMatch(database, row.id);
            }
        }
        return std::nullopt;
    };
    _store.run(replace, _owner, [failed = _failed](const Refusal& failure) {
        if (failure) {
            failed(because("This party is not being recorded.").then(*failure));
        }
    });
}

void PartyRecorder::keep() {
    _isListed = true;
    const auto list = [id = _id](Database& database) {
        const auto rows = listPartyRows(database, id);
        Refusal failure = rows ? Refusal() : rows.reason();
        for (std::size_t at = 0; !failure && at < rows->size(); ++at) {
            failure = setListed(database, (*rows)[at].id, true);
        }
        return failure;
    };
    _store.run(list, _owner, [failed = _failed](const Refusal& failure) {
        if (failure) {
            failed(because("That party could not be kept.").then(*failure));
        }
    });
}

void PartyRecorder::close() {
    if (isAsking()) {
        _store.run([id = _id](Database& database) {
            const auto rows = listPartyRows(database, id);
            for (const StoredMatch& row : rows ? *rows : std::vector<StoredMatch>()) {
                if (!row.listed) {
                    eraseMatch(database, row.id);
                }
            }
        });
    }
    _id.clear();
    _scored = 0;
    _isOver = false;
}

} // namespace conquer::store
