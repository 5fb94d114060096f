#include "net/core/room/party_viewers.h"

#include "net/core/party/roster.h"

namespace conquer::net {
namespace {

/// A table stays featured for this long, or the big screen would flit about.
constexpr Duration shortestFeature = 10s;
/// With less left of it, a match is not worth changing to.
constexpr Tick shortestLook = 4 * ticksPerSecond;

} // namespace

MatchHost* PartyViewers::matchAt(int table) {
    return _matches.find(_state.party.tables.at(table).match);
}

void PartyViewers::update() {
    chooseFeatured();
    for (GuestConnection& guest : _guests) {
        place(guest);
        feedBigScreen(guest);
    }
}

void PartyViewers::chooseFeatured() {
    const PartyState& party = _state.party;
    if (party.stage == Stage::Break || party.tables.empty()) {
        _featured.reset();
        return;
    }
    const auto isDone = [&](int table) { return party.tables[table].phase == TablePhase::Done; };
    if (_featured && *_featured < std::ssize(party.tables) &&
        (isDone(*_featured) ? party.now < party.tables[*_featured].due
                            : timeNow() < _featuredAt + shortestFeature)) {
        return;
    }
    // Lower is better. A play-off's own tables come first.
    std::vector<std::tuple<bool, int, int>> interest;
    for (int table = 0; table < std::ssize(party.tables); ++table) {
        int lead = Limits{}.max;
        if (MatchHost* host = matchAt(table)) {
            host->withMatch([&](const RunningMatch& running) { lead = leadIn(running.match()); });
        }
        interest.emplace_back(isDone(table), party.playOffs > 0 ? table : lead, table);
    }
    if (const auto [isOver, lead, table] = std::ranges::min(interest); !isOver || !_featured) {
        _featured = table;
        _featuredAt = timeNow();
    }
}

void PartyViewers::place(GuestConnection& guest) {
    PartyState& party = _state.party;
    const Member* member = guest.record.watches ? nullptr : findMember(party, guest.record.token);
    const std::optional<SeatAtTable> own = member ? seatOf(party, *member) : std::nullopt;
    if (MatchHost* host = own ? matchAt(own->table) : nullptr) {
        const PartyTable& table = party.tables[own->table];
        if (host->isUnderWay() && (guest.match != host || !guest.feed.holds(own->seat))) {
            host->addFollower(guest, {own->seat});
        }
        if (table.phase != TablePhase::Done || party.now < table.due ||
            party.stage == Stage::TryOut) {
            return;
        }
    }
    MatchHost* featured = _featured ? matchAt(*_featured) : nullptr;
    if (guest.match && guest.match->isUnderWay()) {
        if (!guest.feed.seats().empty()) {
            // They have chosen to watch in the middle of their own match.
            guest.match->addFollower(guest, {});
        }
    } else if (featured && featured->isUnderWay() &&
               (!guest.match || featured->untilBell() >= shortestLook)) {
        featured->addFollower(guest, {});
    }
}

void PartyViewers::feedBigScreen(GuestConnection& guest) {
    guest.surveys = guest.surveys && guest.record.watches;
    std::erase_if(guest.tableFeeds, [&](const auto& entry) {
        return !guest.surveys || guest.away || !_matches.find(entry.first);
    });
    for (int table = 0; guest.surveys && !guest.away && table < std::ssize(_state.party.tables);
         ++table) {
        if (MatchHost* host = matchAt(table); host && !guest.tableFeeds.contains(host->round())) {
            host->addOnlooker(guest.tableFeeds[host->round()] =
                                  std::make_shared<NewsFeed>(*guest.channel, table));
        }
    }
}

} // namespace conquer::net
