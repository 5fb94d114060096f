#include "net/core/room/party_host.h"

#include "net/core/party/describe.h"
#include "net/core/party/roster.h"
#include "net/core/wire/cipher.h"

namespace conquer::net {

PartyHost::PartyHost(RoomState& state, RoomGuests& guests, RoomMatches& matches)
    : _state(state), _guests(guests), _matches(matches), _seed(seedFor(state.plan.seed, 0)) {
    _clock.set(state.party.now);
}

void PartyHost::start() {
    enrolPlayers();
    _state.plan.startsWhenFull = false;
    _state.party.now = 0;
    _clock.set(0);
    party().start(randomBytes(8).toHex().toStdString());
}

void PartyHost::skip(bool andTheRest) {
    party().skip(andTheRest);
    for (MatchHost& host : _matches) {
        host.withMatch([](RunningMatch& running) {
            running.referee().match().end(voidEnding(because("This round was skipped.")));
        });
    }
}

void PartyHost::step() {
    if (!_state.plan.party) {
        _news.reset();
        return;
    }
    enrolPlayers();
    if (_state.plan.startsWhenFull && _state.vacancies() == 0 && !_guests.isEmpty()) {
        start();
    }
    const std::vector<PartyTable>& tables = _state.party.tables;
    pauseIfCutOff();
    if (_state.party.isUnderWay() && !_state.hold && !_state.isStalled) {
        party().advance(_clock.now());
        for (int table = 0; table < std::ssize(tables); ++table) {
            if (party().isDue(table)) {
                startMatch(table);
            }
        }
    }
    followMatches();
    _matches.removeIf([&](const MatchHost& host) {
        return std::ranges::count(tables, host.round(), &PartyTable::match) == 0;
    });
    _viewers.update();
    refreshNews();
}

void PartyHost::enrolPlayers() {
    std::vector<Member> present;
    for (const GuestRecord& guest : _state.guests) {
        if (!guest.watches) {
            present.push_back({guest.token, guest.names.front(), _state.characterOf(guest, 0),
                               std::nullopt, guest.id});
        }
    }
    const RoomPlan& plan = _state.plan;
    const std::vector<Character> characters = _state.charactersOfBots(plan.botNames);
    for (int bot = 0; bot < _state.bots(); ++bot) {
        present.push_back({RoomState::keyOf(plan.botNames[bot]), plan.botNames[bot],
                           characters[bot], plan.bots[bot], _state.botIds[bot]});
    }
    enrol(_state.party, present, plan.party->teams);
}

void PartyHost::pauseIfCutOff() {
    int players = 0;
    int remote = 0;
    int away = 0;
    for (const GuestConnection& guest : _guests) {
        if (!guest.record.watches) {
            ++players;
            remote += guest.isRemote() ? 1 : 0;
            away += guest.away ? 1 : 0;
        }
    }
    PartyState& party = _state.party;
    const bool isCutOff =
        party.isUnderWay() && away > 0 && away == remote && (away > 1 || players == 1);
    // Only as it begins, so that the leader can go on all the same.
    if (!std::exchange(_wasCutOff, isCutOff) && isCutOff && !party.isPaused) {
        party.isPaused = party.isCutOff = true;
    } else if (party.isCutOff && (!isCutOff || !party.isPaused)) {
        party.isPaused = party.isCutOff = false;
    }
}

void PartyHost::startMatch(int table) {
    TableMatch match = party().beginMatch(table);
    const std::vector<PartySeat>& seats = _state.party.tables[table].seats;
    MatchPlan plan{match.game, match.setup.settings, {}, match.bots};
    std::vector<GuestConnection*> guests;
    for (Seat seat = 0; seat < std::ssize(seats); ++seat) {
        Entrant& entrant = match.setup.entrants[seat];
        if (seat >= match.people()) {
            plan.botNames.push_back(entrant.name);
            continue;
        }
        const Member& member = _state.party.members[seats[seat].member.value()];
        if (const GuestConnection* guest = guests.emplace_back(_guests.withId(member.attendee))) {
            entrant.settings = *seatSettings(*match.game, guest->record.choices);
        }
    }
    plan.table = std::move(match);
    _state.party.tables[table].match = _matches.start(plan, guests).round();
}

void PartyHost::followMatches() {
    PartyState& state = _state.party;
    // Only idleness carries over to the next match. Whoever was away is seen to be back.
    for (Member& member : state.members) {
        const GuestConnection* guest = _guests.withId(member.attendee);
        member.hasStandIn = member.hasStandIn && guest && !guest->away;
    }
    for (int at = 0; at < std::ssize(state.tables); ++at) {
        const PartyTable& table = state.tables[at];
        MatchHost* host = _matches.find(table.match);
        if (table.phase != TablePhase::Playing) {
            continue;
        }
        TableOutcome outcome;
        if (host) {
            host->withMatch([&](RunningMatch& running) {
                running.setPausedByPlayer(state.isPaused);
                const std::vector<Attendance> attendance = running.standIns()->attendance();
                for (Seat seat = 0; seat < std::ssize(attendance); ++seat) {
                    state.members[*table.seats[seat].member].hasStandIn =
                        attendance[seat].hasStandIn;
                }
                if (running.match().table().ending) {
                    outcome = outcomeOf(running.match(), attendance);
                }
            });
        }
        if (!host || !host->isUnderWay()) {
            party().endMatch(at, outcome);
        }
    }
}

void PartyHost::refreshNews() {
    PartyNews news = describeParty(*_state.plan.party, _state.party);
    news.settings = choicesFrom(_state.plan.chosen);
    if (const std::optional<int> featured = _viewers.featured()) {
        news.tables.at(*featured).isFeatured = true;
    }
    if (!_news || *_news != news) {
        _news = std::make_shared<const PartyNews>(std::move(news));
    }
}

std::optional<Duration> PartyHost::prepareToSleep() {
    const PartyState& state = _state.party;
    const bool isRunning =
        state.isUnderWay() && !state.isPaused && !_state.isStalled && !_state.hold;
    _clock.setRunning(isRunning);
    std::optional<Tick> wake = isRunning ? party().nextDue() : std::nullopt;
    if (wake && state.stage == Stage::Break) {
        // When the seconds that are shown go down.
        wake = *wake - (std::max(0, *wake - state.now - 1) / ticksPerSecond * ticksPerSecond);
    }
    return _clock.sleepUntil(wake);
}

} // namespace conquer::net
