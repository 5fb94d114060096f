#include "app/gui/gallery/sample_party.h"

#include "engine/catalog.h"
#include "net/core/party/party_rules.h"

#include <algorithm>

namespace conquer::gui {
namespace {

constexpr int sampleRound = 3;
constexpr int secondsToBell = 84;

net::Award sampleAward(int row) {
    const std::array awards{
        net::Award{because("Hot streak"), because("%1 wins in a row", 3)},
        net::Award{because("Flying start"), because("Won the first round")},
        net::Award{because("Giant killer"), because("Beat %1 at %2", "Kit", "Dots")},
        net::Award{because("Best comeback"), because("Climbed %1 places", 4)},
        net::Award{because("Pace setter"), because("Led the party for a while")},
        net::Award{because("Table winner"), because("Won at %1", "Bubbles")},
        net::Award{because("Good sport"), because("Played %1 rounds to the end", 6)}};
    return awards.at(row % awards.size());
}

} // namespace

net::PartyNews sampleParty(const net::Update& update, net::Stage stage, int people) {
    const Words names = split("Robin Kit Noor Sam Eli Fay Gus Hana Ivo Juno Lena Milo Nia Otto Pia "
                              "Maximiliane");
    const net::PartyRules rules =
        *net::readPartyRules(catalog(), *resolve(net::partySettings(), {}));
    const bool hasBegun = stage != net::Stage::Lobby;
    net::PartyNews party{.id = "sample",
                         .stage = stage,
                         .round = hasBegun ? sampleRound : 1,
                         .schedule = {},
                         .game = update.lobby.game,
                         .scored = hasBegun ? sampleRound - 1 : 0,
                         .seconds = 7,
                         .minutes = rules.minutes()};
    for (const Game* game : rules.schedule) {
        party.schedule.push_back(game->info().id);
    }
    const auto seats = static_cast<int>(update.lobby.attendees.size());
    const PartyForm& form = update.game->info().party;
    for (int row = 0; row < people; ++row) {
        const int number = row < 3 ? (row + 1) % std::min(3, people) : row;
        const bool trails = row >= people / 2 || number == 0;
        const net::Attendee* known = number < seats ? &update.lobby.attendees[number] : nullptr;
        party.standings.push_back(
            {.number = number,
             .attendee = known ? known->id : 200 + number,
             .name = known ? known->name : names.at(number),
             .character =
                 known ? known->character.value_or(0) : (17 * number) % net::characterCount,
             .points = hasBegun ? 2 * (people - row) + 4 : 0,
             .place = row + 1,
             .gained = 10 - (4 * (row % 3)),
             .climb = row % 4 == 2 ? 2 : -(row % 2),
             .table = number / seats,
             .headStart = trails && form.fullHeadStart > 0
                              ? std::optional(form.describeHeadStart(form.fullHeadStart))
                              : std::nullopt,
             .award = sampleAward(row)});
    }
    party.tables.resize((people + seats - 1) / seats, {update.lobby.round, std::vector(seats, 1)});
    return party;
}

void joinSampleParty(net::Update& update, const net::PartyNews& party) {
    net::Lobby& lobby = update.lobby;
    std::vector<net::Contestant> everyone = party.standings;
    std::ranges::sort(everyone, {}, &net::Contestant::number);
    for (const net::Contestant& one : everyone) {
        if (one.number >= std::ssize(lobby.attendees)) {
            lobby.attendees.push_back(
                {.name = one.name, .id = one.attendee, .character = one.character});
        }
    }
    lobby.party = true;
    lobby.startsWhenFull = false;
    lobby.settings = {{"teams", std::to_string(party.teams.size())}};
    lobby.vacancies = lobby.attendees.size() == 1 ? 1 : 0;
    lobby.tryOut = party.stage == net::Stage::TryOut;
    if (update.state) {
        lobby.bell = update.hostTick() + ((lobby.tryOut ? 8 : secondsToBell) * ticksPerSecond);
    }
    if (party.stage != net::Stage::TryOut && party.stage != net::Stage::Round) {
        lobby.phase = net::Phase::Gathering;
    }
    update.party = std::make_shared<const net::PartyNews>(party);
}

void reseatSampleTable(net::Update& update, int first) {
    if (!update.state) {
        return;
    }
    const auto state = std::make_shared<State>(*update.state);
    // The state is this function's own copy, and no game lets a player be renamed.
    auto& players = const_cast<Table&>(update.game->table(*state)).players;
    const std::vector<net::Attendee>& people = update.lobby.attendees;
    update.lobby.characters.clear();
    for (std::size_t seat = 0; seat < players.size(); ++seat) {
        const net::Attendee& person = people[(first + seat) % people.size()];
        players[seat].name = person.name;
        update.lobby.characters.push_back(person.character.value_or(0));
    }
    update.state = state;
}

} // namespace conquer::gui
