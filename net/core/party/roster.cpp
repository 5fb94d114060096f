#include "net/core/party/roster.h"

#include "net/core/party/points.h"

#include <algorithm>

namespace conquer::net {
namespace {

/// Once the list is full, a newcomer takes the number of the lowest of those who have gone.
Member* placeForNewcomer(PartyState& party) {
    if (party.members.size() < maxPartyMembers) {
        return &party.members.emplace_back();
    }
    Member* lowest = nullptr;
    for (Member& member : party.members) {
        if (!member.isHere() && !seatOf(party, member) &&
            (!lowest || member.points < lowest->points)) {
            lowest = &member;
        }
    }
    for (Member& member : party.members) {
        for (RoundResult& result : member.results) {
            const auto isReplaced = [&](int number) { return &party.members[number] == lowest; };
            std::erase_if(result.rivals, isReplaced);
            std::erase_if(result.beaten, isReplaced);
        }
    }
    return lowest;
}

void admit(PartyState& party, const Member& one) {
    // Leaving and coming back must not shed a bad score, nor lose a good one.
    const auto earlier = std::ranges::find_if(party.members, [&](const Member& member) {
        return !member.isHere() && member.name == one.name;
    });
    const int points = latecomersPoints(party.members);
    if (earlier != party.members.end()) {
        earlier->key = one.key;
        earlier->character = one.character;
        earlier->bot = one.bot;
        earlier->attendee = one.attendee;
    } else if (Member* place = placeForNewcomer(party)) {
        *place = {one.key, one.name, one.character, one.bot, one.attendee, 0, points};
    }
}

void fillTeams(std::vector<Member>& members, int teams) {
    std::vector<int> sizes(teams);
    for (Member& member : members) {
        member.team = member.team <= teams ? member.team : 0;
        if (member.team > 0 && member.isHere()) {
            ++sizes[member.team - 1];
        }
    }
    for (Member& member : members) {
        if (member.team == 0 && teams > 0) {
            const auto smallest = std::ranges::min_element(sizes);
            member.team = 1 + static_cast<int>(smallest - sizes.begin());
            ++*smallest;
        }
    }
}

} // namespace

void enrol(PartyState& party, const std::vector<Member>& present, int teams) {
    for (Member& member : party.members) {
        const auto now = std::ranges::find(present, member.key, &Member::key);
        member.attendee = now == present.end() ? 0 : now->attendee;
        member.character = now == present.end() ? member.character : now->character;
    }
    if (party.stage == Stage::Lobby) {
        std::erase_if(party.members,
                      [](const Member& member) { return !member.isHere() && !member.hasPlayed; });
    }
    for (const Member& one : present) {
        if (!findMember(party, one.key) && party.stage != Stage::Podium) {
            admit(party, one);
        }
    }
    fillTeams(party.members, teams);
}

Member* findMember(PartyState& party, const std::string& key) {
    const auto found = std::ranges::find(party.members, key, &Member::key);
    return found == party.members.end() ? nullptr : &*found;
}

std::optional<SeatAtTable> seatOf(const PartyState& party, const Member& member) {
    const auto number = static_cast<int>(&member - party.members.data());
    for (int table = 0; table < std::ssize(party.tables); ++table) {
        const std::vector<PartySeat>& seats = party.tables[table].seats;
        if (const auto seat = std::ranges::find(seats, std::optional(number), &PartySeat::member);
            seat != seats.end()) {
            return SeatAtTable{table, static_cast<Seat>(seat - seats.begin())};
        }
    }
    return std::nullopt;
}

} // namespace conquer::net
