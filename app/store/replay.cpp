#include "app/store/replay.h"

#include "net/core/wire/cbor.h"

#include <algorithm>

namespace conquer::store {
namespace {

constexpr int framesBetweenStates = 64;
constexpr Tick ticksBetweenStates = 5 * ticksPerSecond;
/// Playing copies the state for each.
constexpr int framesInAMoment = 1024;
constexpr int turnLength = 1000;
/// Keeps every moment within an int.
constexpr int longest = 20 * 24 * 60 * 60 * 1000;
/// Motion is worked out tick by tick, so a file must not be able to ask for too much of it.
constexpr Tick longestMotion = 24 * 60 * 60 * ticksPerSecond;

} // namespace

Result<Replay> Replay::open(const Catalog& catalog, const Recording& recording) {
    const Result<const Game*> game = findGame(catalog, recording.facts.game);
    const Reason newer =
        because("That replay is from a newer version of Conquer. Update to watch it.");
    if (!game || (*game)->info().rulesVersion < recording.facts.rulesVersion) {
        return newer;
    }
    Replay replay(**game, recording.facts);
    try {
        replay.read(recording.steps);
    } catch (const Malformed& fault) {
        return because("That replay is damaged (%1).", fault.what());
    }
    return replay;
}

void Replay::read(const QList<QByteArray>& steps) {
    const Game& game = *_game;
    State state = game.blank();
    std::int64_t moment = 0;
    std::int64_t borrowed = 0;
    std::int64_t motion = 0;
    std::optional<Cause> lastCause;
    Tick keptAt = 0;
    int together = 0;
    for (const QByteArray& bytes : steps) {
        const auto step = fromValue<Step>(net::fromCbor(bytes));
        require(step.entry.has_value() != step.snapshot.has_value(), "a step is empty");
        require(!game.table(state).ending, "it goes on after its end");
        const Tick before = game.table(state).tick;
        Frame frame;
        if (step.entry) {
            frame.entry = {step.entry->tick, step.entry->cause, game.readEvent(step.entry->event)};
            motion += game.isMoving(state) ? frame.entry->tick - before : 0;
            require(frame.entry->tick >= before && motion <= longestMotion, "its time is wrong");
            follow(game, state, *frame.entry);
        } else {
            state = game.readState(*step.snapshot);
        }
        game.check(state);
        const Tick tick = game.table(state).tick;
        const std::optional<Cause> cause = frame.entry ? frame.entry->cause : std::nullopt;
        const bool isMove = cause && std::exchange(lastCause, cause) != cause && !_frames.empty();
        // The first step is at 0 whatever its tick, since there is nothing to show before it.
        if (!_frames.empty() && !game.info().realTime) {
            // A turn that ran out of time is as much a move as any.
            moment += isMove || (frame.entry && tick > before) ? turnLength : 0;
        } else if (!_frames.empty()) {
            // Moves within one tick still get a moment each, so that they can be stepped through.
            // The next gap gives that time back, which keeps a busy match at its own pace.
            const std::int64_t gap = millisecondsIn(tick) - millisecondsIn(before);
            const std::int64_t taken = std::max<std::int64_t>(gap - borrowed, isMove || gap > 0);
            borrowed += taken - std::max<std::int64_t>(gap, 0);
            moment += taken;
        }
        require(moment <= longest, "its time is wrong");
        frame.moment = static_cast<int>(moment);
        if (!frame.entry || _frames.size() % framesBetweenStates == 0 ||
            tick - keptAt >= ticksBetweenStates) {
            frame.after = std::make_shared<const State>(state);
            keptAt = tick;
        }
        if (_moves.empty() || _moves.back() != frame.moment) {
            _moves.push_back(frame.moment);
            together = 0;
        }
        require(++together <= framesInAMoment, "too much happens at once");
        require(std::all_of(_facts.seats.begin(), _facts.seats.end(),
                            [&](Seat seat) { return seat < game.table(state).seats(); }),
                "a seat is not at the table");
        _frames.push_back(std::move(frame));
    }
    require(!_frames.empty(), "it has no steps");
    _length = _frames.back().moment;
}

int Replay::moveAfter(int moment) const {
    const auto next = std::upper_bound(_moves.begin(), _moves.end(), moment);
    return next == _moves.end() ? _length : *next;
}

int Replay::moveBefore(int moment) const {
    // Between two moves the board is that of the earlier, so going back is to the one before it.
    const auto next = std::upper_bound(_moves.begin(), _moves.end(), moment);
    return next - _moves.begin() < 2 ? 0 : *(next - 2);
}

std::size_t Replay::framesBy(int moment) const {
    return std::partition_point(_frames.begin(), _frames.end(),
                                [&](const Frame& frame) { return frame.moment <= moment; }) -
           _frames.begin();
}

State Replay::stateAfter(std::size_t frames) const {
    std::size_t kept = frames;
    while (kept > 0 && !_frames[kept - 1].after) {
        --kept;
    }
    State state = kept == 0 ? _game->blank() : *_frames[kept - 1].after;
    for (; kept < frames; ++kept) {
        follow(*_game, state, *_frames[kept].entry);
    }
    return state;
}

net::Update Replay::seek(int moment) const {
    moment = std::clamp(moment, 0, _length);
    net::Update update = updateAt(moment, stateAfter(framesBy(moment)));
    update.isFresh = true;
    return update;
}

net::Update Replay::play(int from, int to) const {
    to = std::clamp(to, 0, _length);
    if (to < from) {
        return seek(to);
    }
    State state = stateAfter(framesBy(from));
    std::vector<net::AppliedEvent> events;
    bool isFresh = from < 0;
    for (std::size_t place = framesBy(from), end = framesBy(to); place < end; ++place) {
        const Frame& frame = _frames[place];
        if (frame.entry) {
            follow(*_game, state, *frame.entry);
            events.push_back({*frame.entry, std::make_shared<const State>(state)});
        } else {
            state = *frame.after;
            isFresh = true;
        }
    }
    net::Update update = updateAt(to, std::move(state));
    update.events = std::move(events);
    update.isFresh = isFresh;
    return update;
}

net::Update Replay::updateAt(int moment, State state) const {
    const Game& game = *_game;
    if (const std::size_t next = framesBy(moment);
        game.info().realTime && next < _frames.size() && _frames[next].entry) {
        const Tick tick = game.table(state).tick + ticksIn(moment - _frames[next - 1].moment);
        game.passTime(state, std::min(tick, _frames[next].entry->tick));
    }
    net::Update update;
    update.game = _game;
    update.isReplay = true;
    update.lobby.game = _facts.game;
    update.lobby.rulesVersion = _facts.rulesVersion;
    update.lobby.phase = game.table(state).ending ? net::Phase::Over : net::Phase::Playing;
    update.lobby.round = 1;
    update.lobby.seats = _facts.seats;
    update.lobby.local = update.lobby.manualClock = true;
    update.state = std::make_shared<const State>(std::move(state));
    return update;
}

} // namespace conquer::store
