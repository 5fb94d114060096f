#include "net/core/guest/news_reader.h"

#include "net/core/trace/trace.h"

#include <QLoggingCategory>

#include <algorithm>

namespace conquer::net {
namespace {

Q_LOGGING_CATEGORY(guestLog, "conquer.guest")

/// A host announces its tick several times a second while anything moves. A longer leap would
/// only make this side step for a long time. On this device, a manual clock may leap as it is told.
constexpr Tick longestLeap = 10 * 60 * ticksPerSecond;

/// A message that is later than this means that the host's own clock has stood still.
constexpr Duration longestHoldUp = 900ms;

void checkLeap(const Game& game, const State& state, Tick to, bool isRemote) {
    const Tick from = game.table(state).tick;
    require(to >= from, "time runs backwards");
    require(!isRemote || !game.isMoving(state) || to - from <= longestLeap, "time leaps ahead");
}

} // namespace

NewsReader::NewsReader(const Catalog& catalog) : _catalog(catalog) {
    _update.arrival = timeNow();
}

NewsReader::Outcome NewsReader::read(const News& news, bool isRemote) {
    _update.clearNews();
    const Update before = _update;
    _update.answers = news.answers;
    std::copy_if(news.reactions.begin(), news.reactions.end(), back_inserter(_update.reactions),
                 [](const Reaction& reaction) { return isReaction(reaction.word); });
    _update.arrival = timeNow();
    if (Refusal refusal = news.lobby ? readLobby(*news.lobby) : std::nullopt) {
        return {.refusal = std::move(refusal)};
    }
    require(_update.game != nullptr, "the game is not named");
    if (news.party || !_update.lobby.party) {
        _update.party = news.party ? std::make_shared<const PartyNews>(*news.party) : nullptr;
    }
    if (_update.lobby.phase == Phase::Gathering) {
        return {};
    }
    const bool hasDrifted = readMatch(news, isRemote);
    timeArrival(before);
    return {.hasDrifted = hasDrifted};
}

void NewsReader::setReconnecting(int seconds) {
    _update.clearNews();
    if ((seconds > 0) != (_update.reconnecting > 0)) {
        _update.arrival = timeNow();
        _update.roundTrip = {};
    }
    _update.reconnecting = seconds;
}

void NewsReader::startAfresh(std::vector<Answer> refusals) {
    _update.clearNews();
    _update.answers = std::move(refusals);
    _update.clocks.clear();
}

std::chrono::microseconds NewsReader::noteRoundTrip(std::chrono::microseconds trip) {
    std::chrono::microseconds& smooth = _update.roundTrip;
    return smooth = smooth.count() == 0 ? trip : (smooth + trip) / 2;
}

Refusal NewsReader::readLobby(const Lobby& lobby) {
    if (auto reason = whoMustUpdate(_catalog, protocolVersion, lobby.game, lobby.rulesVersion)) {
        return reason;
    }
    const Result<const Game*> game = findGame(_catalog, lobby.game);
    if (*game != _update.game || lobby.round != _update.lobby.round ||
        lobby.phase == Phase::Gathering) {
        _update.state.reset();
        _update.clocks.clear();
    }
    _update.game = *game;
    _update.lobby = lobby;
    return std::nullopt;
}

bool NewsReader::readMatch(const News& news, bool isRemote) {
    const trace::Span span(trace::Work::Rules, "follow");
    const Game& game = *_update.game;
    _update.isFresh = news.snapshot || !_update.state;
    State state = news.snapshot   ? game.readState(*news.snapshot)
                  : _update.state ? *_update.state
                                  : game.blank();
    _update.snapshot = news.snapshot ? std::make_shared<const State>(state) : nullptr;
    _awaitsSnapshot = _awaitsSnapshot && !news.snapshot;
    for (const WireEntry& wire : news.entries) {
        Entry entry{wire.tick, wire.cause, game.readEvent(wire.event)};
        checkLeap(game, state, entry.tick, isRemote);
        follow(game, state, entry);
        game.check(state);
        _update.events.push_back({std::move(entry), std::make_shared<const State>(state)});
    }
    checkLeap(game, state, news.tick, isRemote);
    game.passTime(state, news.tick);
    game.check(state);
    const Table& table = game.table(state);
    for (const Seat seat : _update.lobby.seats) {
        require(seat < table.seats(), "a seat is not at the table");
    }
    if (news.clocks) {
        _update.clocks = *news.clocks;
    }
    for (const MoveClock& clock : _update.clocks) {
        require(clock.seat < table.seats(), "a clock is not at the table");
    }
    require(_update.lobby.phase != Phase::Over || table.ending, "the match has no ending");

    const bool hasDrifted =
        news.digest && !_awaitsSnapshot && *news.digest != digest(game.write(state));
    if (hasDrifted) {
        qCWarning(guestLog) << "This copy of the match differs from the host's at tick"
                            << news.tick;
        _awaitsSnapshot = true;
    }
    _update.state = std::make_shared<const State>(std::move(state));
    return hasDrifted;
}

void NewsReader::timeArrival(const Update& before) {
    if (!before.state || _update.isFresh || !before.isRunning() || !_update.isRunning()) {
        return;
    }
    const Game& game = *_update.game;
    const std::int64_t ticks = game.table(*_update.state).tick - game.table(*before.state).tick;
    const Duration expected = before.arrival + Duration(1s) * ticks / ticksPerSecond;
    const Duration lateness = _update.arrival - expected;
    if (lateness > Duration{} && lateness < longestHoldUp) {
        // Giving way a little follows a route that has become slower, or a clock that drifts.
        _update.arrival = expected + std::min<Duration>(lateness / 32, 1ms);
    }
}

} // namespace conquer::net
