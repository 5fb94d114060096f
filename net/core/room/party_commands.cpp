#include "net/core/room/party_commands.h"

#include "net/core/party/roster.h"
#include "net/core/room/match_starter.h"

namespace conquer::net {

Refusal PartyCommands::refuseSteering(const GuestConnection& guest) const {
    if (!_state.leads(guest.record)) {
        return onlyTheLeader();
    }
    return _state.party.isUnderWay() ? std::nullopt : Refusal(because("No party is under way."));
}

Refusal PartyCommands::handle(GuestConnection& guest, const Pause& pause) {
    Refusal refusal = refuseSteering(guest);
    if (!refusal) {
        _state.party.isPaused = pause.paused;
    }
    return refusal;
}

Refusal PartyCommands::handle(GuestConnection& guest, const Skip& skip) {
    Refusal refusal = refuseSteering(guest);
    if (!refusal) {
        _host.skip(skip.rest);
    }
    return refusal;
}

Refusal PartyCommands::handle(GuestConnection& guest, const Back& /*back*/) {
    if (Member* member = findMember(_state.party, guest.record.token)) {
        member->hasStandIn = false;
    }
    for (const Seat seat : guest.feed.seats()) {
        guest.match->withMatch(
            [seat](RunningMatch& running) { running.standIns()->noteSignOfLife(seat); });
    }
    return std::nullopt;
}

Refusal PartyCommands::handle(GuestConnection& guest, const Survey& survey) {
    if (survey.on && !guest.record.watches) {
        return because("Only a spectator can see every table.");
    }
    if (survey.on && !guest.surveys &&
        std::ranges::count(_guests, true, &GuestConnection::surveys) >= maxBigScreens) {
        return because("This party has as many big screens as it can take.");
    }
    guest.surveys = survey.on;
    return std::nullopt;
}

Refusal PartyCommands::handle(GuestConnection& guest, const PickTeam& pick) {
    Member* member = guest.record.watches ? nullptr : findMember(_state.party, guest.record.token);
    if (!member) {
        return because("You are only watching.");
    }
    if (_state.party.stage != Stage::Lobby) {
        return because("Teams are chosen in the lobby.");
    }
    if (pick.team < 1 || pick.team > _state.plan.party->teams) {
        return because("There is no team %1.", pick.team);
    }
    member->team = pick.team;
    return std::nullopt;
}

} // namespace conquer::net
