#include "net/room/roster.h"

#include "net/wire/plain_text.h"

#include <algorithm>

namespace conquer::net {

void Roster::remove(const Member& member) {
    _members.remove_if([gone = &member](const Member& held) { return &held == gone; });
}

Member* Roster::holder(Seat seat) {
    const auto found =
        std::find_if(begin(), end(), [&](const Member& member) { return member.holds(seat); });
    return found == end() ? nullptr : &*found;
}

Result<std::vector<Entrant>> Roster::vet(const Member& member, const Hello& hello) const {
    if (hello.protocol != protocolVersion) {
        return hello.protocol < protocolVersion
                   ? because("Your copy of Conquer is too old for that game. Update it to join.")
                   : because("The host's copy of Conquer is too old. Ask them to update it.");
    }
    if (member.channel->isRemote() && hello.names.size() > 1) {
        return because("A guest can take only one seat.");
    }
    Settings given;
    for (const Choice& choice : hello.choices) {
        given[choice.key] = choice.value;
    }
    const Result<Settings> settings = resolve(_plan.game->info().seatSettings(), given);
    if (!settings) {
        return settings.reason();
    }
    std::vector<Entrant> entrants;
    for (const std::string& wanted : hello.names) {
        const std::string name = plainName(QString::fromStdString(wanted)).toStdString();
        const std::string unnamed = "Player " + std::to_string(people() + entrants.size() + 1);
        entrants.push_back({name.empty() ? unnamed : name, *settings});
    }
    return entrants;
}

void Roster::admit(Member& member, std::vector<Entrant> entrants) {
    member.admitted = true;
    member.entrants = std::move(entrants);
}

int Roster::people() const {
    std::size_t count = 0;
    for (const Member& member : _members) {
        count += member.entrants.size();
    }
    return static_cast<int>(count);
}

int Roster::vacancies(bool isRematch) const {
    const int fewest =
        std::max(2, _plan.game->info().minSeats) - static_cast<int>(_plan.bots.size());
    const int needed = isRematch ? std::min(_plan.people, std::max(1, fewest)) : _plan.people;
    return std::max(0, needed - people());
}

bool Roster::areAllReady() const {
    const auto holdsUp = [&](const Member& member) {
        // Where only bots play, the next match waits for whoever is watching.
        return member.admitted && !member.ready && (!member.entrants.empty() || people() == 0);
    };
    return std::none_of(_members.begin(), _members.end(), holdsUp);
}

std::chrono::microseconds Roster::slowestRoundTrip() const {
    std::chrono::microseconds slowest{};
    for (const Member& member : _members) {
        slowest = member.entrants.empty() ? slowest : std::max(slowest, member.roundTrip);
    }
    return slowest;
}

std::vector<Attendee> Roster::attendeesFor(const Member& viewer) const {
    std::vector<Attendee> attendees;
    for (const Member& member : _members) {
        for (const Entrant& entrant : member.entrants) {
            attendees.push_back({entrant.name, false, member.ready, &member == &viewer});
        }
    }
    for (const std::string& name : _plan.botNames) {
        attendees.push_back({name, true, true, false});
    }
    return attendees;
}

Setup Roster::seatAll(int round) {
    Setup setup{_plan.settings, {}, round};
    for (Member& member : _members) {
        member.following = member.admitted;
        member.ready = !member.admitted;
        member.seats.clear();
        for (const Entrant& entrant : member.entrants) {
            member.seats.push_back(static_cast<Seat>(setup.entrants.size()));
            setup.entrants.push_back(entrant);
        }
    }
    for (const std::string& name : _plan.botNames) {
        setup.entrants.push_back({name, *resolve(_plan.game->info().seatSettings(), {})});
    }
    return setup;
}

} // namespace conquer::net
