#include "net/core/party/party.h"

#include "net/core/party/points.h"
#include "net/core/party/scoring.h"
#include "net/core/party/seating.h"

#include <algorithm>

namespace conquer::net {
namespace {

/// After so many drawn play-offs, it is a lot that decides.
constexpr int maxPlayOffs = 3;
/// There are no standings to look at yet.
constexpr Tick longestFirstBreak = 6 * ticksPerSecond;
constexpr std::uint32_t seatingStream = 2 + maxSeats;
constexpr char fillerName[] = "Bolt";

std::vector<int> numbersWhere(const std::vector<Member>& members, const auto& holds) {
    std::vector<int> numbers;
    for (int number = 0; number < std::ssize(members); ++number) {
        if (holds(members[number])) {
            numbers.push_back(number);
        }
    }
    return numbers;
}

std::vector<int> contendersIn(const std::vector<Member>& members) {
    return numbersWhere(members, [](const Member& member) { return member.playsOff; });
}

/// Whether the tables seat just those who are here.
bool isSeatingCurrent(const PartyState& party) {
    std::vector<int> seated;
    for (const PartyTable& table : party.tables) {
        for (const PartySeat& seat : table.seats) {
            if (seat.member) {
                seated.push_back(*seat.member);
            }
        }
    }
    std::ranges::sort(seated);
    return seated == numbersWhere(party.members, std::mem_fn(&Member::isHere));
}

} // namespace

void Party::start(const std::string& id) {
    if (_state.stage == Stage::Lobby && _state.scored > 0) {
        _state.id = id;
        return takeUp();
    }
    PartyState fresh{
        .id = id, .now = _state.now, .tried = _state.tried, .members = {}, .tables = {}};
    for (const Member& old : _state.members) {
        if (old.isHere()) {
            fresh.members.push_back(
                {old.key, old.name, old.character, old.bot, old.attendee, old.team});
        }
    }
    _state = std::move(fresh);
    beginBreak();
}

void Party::takeUp() {
    std::vector<Member> earlier = _state.members;
    std::erase_if(earlier, [](const Member& member) { return !member.hasPlayed; });
    for (Member& member : _state.members) {
        member.points = member.hasPlayed ? member.points : latecomersPoints(earlier);
    }
    beginBreak();
}

const Game& Party::gameOf(const PartyRules& rules, const PartyState& state) {
    return state.playOffs > 0
               ? rules.playOffGame(static_cast<int>(contendersIn(state.members).size()))
               : rules.gameOf(state.round);
}

Random Party::random() const {
    return {_seed, seatingStream, static_cast<std::uint64_t>(_state.round + _state.playOffs)};
}

void Party::advance(Tick now) {
    _state.now = now;
    if (_state.stage == Stage::Break) {
        if (!isSeatingCurrent(_state)) {
            seatEveryone();
        }
        if (now >= _state.breakEnds && !_state.tables.empty() && !_state.isPaused) {
            beginRound();
        }
        return;
    }
    const bool areAllDone = std::ranges::all_of(_state.tables, [now](const PartyTable& table) {
        return table.phase == TablePhase::Done && table.due <= now;
    });
    if (!_state.isUnderWay() || !areAllDone) {
        return;
    }
    if (_state.stage == Stage::TryOut && !_state.isSkipping) {
        beginRound();
    } else {
        endRound();
    }
}

std::optional<Tick> Party::nextDue() const {
    if (_state.stage == Stage::Break) {
        return _state.tables.empty() ? std::nullopt : std::optional(_state.breakEnds);
    }
    std::optional<Tick> when;
    for (const PartyTable& table : _state.tables) {
        when = table.due > _state.now ? earliest(when, table.due) : when;
    }
    return when;
}

void Party::beginBreak() {
    const bool isFirst = _state.scored == 0 && _state.playOffs == 0;
    _state.stage = Stage::Break;
    _state.breakEnds = _state.now + (isFirst ? std::min(longestFirstBreak, _rules.breakLength)
                                             : _rules.breakLength);
    seatEveryone();
}

void Party::seatEveryone() {
    Random chance = random();
    _state.tables.clear();
    // While a few play off, the others have a friendly match, so that nobody waits.
    for (const bool playsOff : {true, false}) {
        const std::vector<int> numbers = numbersWhere(_state.members, [&](const Member& member) {
            return member.isHere() && member.playsOff == playsOff;
        });
        std::ranges::move(seatMembers(_state.members, numbers, game().info().party,
                                      _rules.hasHandicap && !playsOff, chance),
                          std::back_inserter(_state.tables));
    }
}

void Party::beginRound() {
    const std::string& id = game().info().id;
    if (_rules.hasTryOuts && _state.playOffs == 0 && std::ranges::count(_state.tried, id) == 0) {
        _state.tried.push_back(id);
        _state.stage = Stage::TryOut;
        resetTables(tryOutLength);
    } else {
        _state.stage = Stage::Round;
        const Tick length = _rules.lengthOf(game());
        resetTables(_state.playOffs > 0 ? std::min(playOffLength, length) : length);
    }
}

void Party::resetTables(Tick length) {
    for (PartyTable& table : _state.tables) {
        table.phase = TablePhase::Waiting;
        table.due = _state.now;
        table.left = length;
    }
}

bool Party::isDue(int table) const {
    const PartyTable& held = _state.tables.at(table);
    return _state.stage != Stage::Break && held.phase == TablePhase::Waiting &&
           held.due <= _state.now;
}

TableMatch Party::beginMatch(int table) {
    PartyTable& held = _state.tables.at(table);
    held.phase = TablePhase::Playing;
    const GameInfo& info = game().info();
    const auto earlier =
        std::count(_rules.schedule.begin(), _rules.schedule.begin() + _state.round - 1, &game());
    TableMatch match{&game(), {}};
    match.isTryOut = _state.stage == Stage::TryOut;
    Settings given = info.party.settings[earlier % std::ssize(info.party.settings)];
    if (match.isTryOut && info.realTime) {
        given["countdown"] = "0";
    }
    match.setup = {*resolve(info.matchSettings(), given), {}, held.matches, true, held.left};
    const Settings brought = *resolve(info.seatSettings(), {});
    for (const PartySeat& seat : held.seats) {
        const Member* member = seat.member ? &_state.members[*seat.member] : nullptr;
        match.idle[match.setup.entrants.size()] = member && member->hasStandIn;
        match.setup.entrants.push_back(
            {member ? member->name : fillerName, brought, seat.headStart});
        match.characters.push_back(member ? std::optional(member->character) : std::nullopt);
        if (!member || member->bot) {
            match.bots.push_back(member ? *member->bot : Level::Medium);
        }
    }
    // The bell is for the whole round, and a later match's countdown comes out of that.
    if (held.matches > 0) {
        held.left -= match.countdown();
        match.setup.bell = held.left;
    }
    return match;
}

void Party::endMatch(int table, const TableOutcome& outcome) {
    PartyTable& held = _state.tables.at(table);
    const bool counts = _state.stage == Stage::Round && !_state.isSkipping;
    if (counts && !outcome.measures.empty()) {
        countMatch(held, _state.members, outcome);
    }
    held.left = std::max(0, held.left - outcome.length - resultPause);
    const bool playsAgain = counts && !outcome.measures.empty() &&
                            held.left >= game().info().party.shortestRepeat * ticksPerSecond;
    held.phase = playsAgain ? TablePhase::Waiting : TablePhase::Done;
    held.due = _state.now + resultPause;
}

void Party::skip(bool andTheRest) {
    _state.isSkipping = true;
    _state.endsEarly = andTheRest;
    _state.isPaused = false;
    if (_state.stage == Stage::Break) {
        endRound();
        return;
    }
    for (PartyTable& table : _state.tables) {
        table.phase = table.phase == TablePhase::Waiting ? TablePhase::Done : table.phase;
    }
}

void Party::endRound() {
    if (_state.isSkipping) {
        _state.tables.clear();
    }
    if (_state.playOffs > 0) {
        scorePlayOff(_state);
    } else {
        scoreRound(_state, _rules.weightOf(_state.round));
    }
    _state.tables.clear();
    if (_state.round < _rules.rounds() && !_state.endsEarly) {
        _state.scored = _state.round++;
        beginBreak();
    } else {
        settleWinner();
    }
    _state.isSkipping = false;
}

void Party::settleWinner() {
    std::vector<Member>& members = _state.members;
    // Starting points are for playing with, and put nobody on the podium.
    for (Member& member : members) {
        member.points = member.hasPlayed ? member.points : 0;
    }
    const std::vector<int> tied =
        _state.playOffs > 0 ? contendersIn(members) : tiedForFirst(_state);
    std::vector<int> present = tied;
    std::erase_if(present, [&](int number) { return !members[number].isHere(); });
    const bool hasBeenPlayed =
        std::ranges::any_of(members, [](const Member& member) { return member.points > 0; });
    const bool isCutShort = _state.endsEarly || (_state.playOffs > 0 && _state.isSkipping);
    if (present.size() > 1 && hasBeenPlayed && _state.playOffs < maxPlayOffs && !isCutShort) {
        for (int number = 0; number < std::ssize(members); ++number) {
            members[number].playsOff = std::ranges::count(present, number) > 0;
        }
        ++_state.playOffs;
        beginBreak();
        return;
    }
    if (hasBeenPlayed && !tied.empty() && (tied.size() > 1 || _state.playOffs > 0)) {
        const std::vector<int>& lots = present.empty() ? tied : present;
        crown(_state, lots[random().below(static_cast<int>(lots.size()))]);
    }
    _state.scored = hasBeenPlayed ? _state.round : 0;
    _state.playOffs = 0;
    // A party that ends before anyone has a point has nobody to put on a podium.
    _state.stage = hasBeenPlayed ? Stage::Podium : Stage::Lobby;
    _state.round = hasBeenPlayed ? _state.round : 1;
}

} // namespace conquer::net
