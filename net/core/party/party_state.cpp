#include "net/core/party/party_state.h"

#include <algorithm>

namespace conquer::net {

void PartyState::check() const {
    require(teamPoints.size() == maxTeams, "each team needs its points");
    const auto isMember = [this](int number) { return number < std::ssize(members); };
    for (const PartyTable& table : tables) {
        require(table.seats.size() > 1, "a table has too few seats");
        for (const PartySeat& seat : table.seats) {
            require(!seat.member || isMember(*seat.member), "a seat is nobody's");
        }
    }
    for (const Member& member : members) {
        for (const RoundResult& result : member.results) {
            require(result.round <= round && std::ranges::all_of(result.rivals, isMember) &&
                        std::ranges::all_of(result.beaten, isMember),
                    "a result is not of this party");
        }
    }
}

} // namespace conquer::net
