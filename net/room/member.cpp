#include "net/room/member.h"

#include <algorithm>

namespace conquer::net {
namespace {

constexpr int digestEvery = 32;
/// While anything moves, a guest hears the tick at least this often.
constexpr Tick announceEvery = 6;
/// While anything moves, what others do is sent at most this often, since a message's headers
/// outweigh several events.
constexpr Tick remoteGap = 3;
/// On a narrow link answers wait too, which a guest that predicts its own moves does not feel.
constexpr Tick narrowGap = 5;
/// A queue that has grown by this much is about half a second of a slow radio.
constexpr qsizetype maxQueueGrowth = 1024;
constexpr Duration lagRemembered = 15s;
/// With this many events in a message, only the guest's own say which action caused them.
constexpr std::size_t crowd = 6;
/// Keeps a message far below the frame limit when much happens at once.
constexpr std::size_t entriesInAMessage = 512;
constexpr std::size_t maxAnswersOwed = 4096;

} // namespace

bool Member::holds(Seat seat) const {
    return std::find(seats.begin(), seats.end(), seat) != seats.end();
}

void Member::tell(const Lobby& lobby, int version) {
    const auto source = std::tuple(version, following, away.has_value(), seats);
    if (std::exchange(_lobbySource, source) == source) {
        return;
    }
    Lobby own = lobby;
    own.seats = seats;
    if (!following) {
        own.phase = Phase::Gathering;
        own.round = own.countdown = 0;
    }
    // By the time that an absent guest reads this, it is back, and its own pause is over.
    own.paused = lobby.paused && !away;
    for (Attendee& attendee : watches ? own.watchers : own.attendees) {
        attendee.mine = attendee.id >= id && attendee.id < id + std::ssize(names);
        attendee.away = attendee.mine ? 0 : attendee.away;
    }
    // An absent guest needs only what its events will not make sense without.
    const bool canWait = away && own.game == _lobby.game && own.round == _lobby.round &&
                         own.phase == _lobby.phase && own.seats == _lobby.seats;
    if (own != _lobby && !canWait) {
        _news.lobby = _lobby = std::move(own);
    }
}

void Member::tell(const Game& game, const State& before, const Entry& entry) {
    if (_isBehind) {
        return;
    }
    if (_news.entries.size() >= entriesInAMessage) {
        send(entry.tick);
    }
    _news.entries.push_back(
        {entry.tick, entry.cause, game.write(game.filter(before, entry.event, viewerOf(seats)))});
    ++_entriesSinceDigest;
}

void Member::tell(Answer answer) {
    _news.answers.push_back(std::move(answer));
}

void Member::tell(const Reaction& reaction) {
    if (!away && !_isBehind) {
        _news.reactions.push_back(reaction);
    }
}

void Member::tellGesture(const Match& match, Seat seat, const Action& gesture) const {
    if (_isBehind) {
        return;
    }
    const Game& game = match.game();
    channel->sendLatest(
        Gesture{seat, game.write(game.filter(match.state(), seat, gesture, viewerOf(seats))),
                _lobby.round});
}

void Member::tellAll(const Match& match) {
    _news.entries.clear();
    _news.snapshot = match.game().write(match.game().view(match.state(), viewerOf(seats)));
}

void Member::forgetWhatWasTold() {
    _news = {};
    _lobby = {};
    _lobbySource = {};
    cutOff.clear();
    _isBehind = false;
}

void Member::forgetMatch() {
    _news.entries.clear();
    _news.snapshot.reset();
}

bool Member::isOwedTooMuch() const {
    return _news.answers.size() > maxAnswersOwed;
}

void Member::flush(const Match* match) {
    if (_isBehind && (channel->backlog() > maxBacklogBytes / 2 || channel->unsentBytes() > 0)) {
        return;
    }
    if (std::exchange(_isBehind, false)) {
        forgetMatch();
        if (match && following) {
            tellAll(*match);
        }
    }
    const bool hasNews = _news.lobby || _news.snapshot || !_news.entries.empty() ||
                         !_news.answers.empty() || !_news.reactions.empty();
    if (!match || !following) {
        if (hasNews) {
            send(0);
        }
        return;
    }
    const Game& game = match->game();
    const Tick tick = match->table().tick;
    const bool isMoving = _isMoving = game.isMoving(match->state());
    const bool announces = isMoving && tick >= _sentTick + announceEvery;
    if ((!hasNews && !announces) || (isMoving && canGather(tick))) {
        return;
    }
    const bool hadDigestLately =
        isMoving && tick >= _digestTick && tick < _digestTick + ticksPerSecond;
    if (_entriesSinceDigest >= (match->table().ending ? 1 : digestEvery) && !hadDigestLately) {
        _digestTick = tick;
        _news.digest = digest(game.write(game.view(match->state(), viewerOf(seats))));
        _entriesSinceDigest = 0;
    }
    send(tick);
}

bool Member::canGather(Tick tick) const {
    if (_news.lobby || _news.snapshot || !_news.reactions.empty()) {
        return false;
    }
    // All that an absent guest is told waits for it, and it may come back by a narrow link.
    if (away && _news.answers.empty()) {
        return tick < _sentTick + ticksPerSecond;
    }
    if (channel->isNarrow()) {
        return tick < _sentTick + narrowGap;
    }
    return _news.answers.empty() && tick < _sentTick + (channel->isRemote() ? remoteGap : 1);
}

void Member::send(Tick tick) {
    News news = std::exchange(_news, {});
    for (WireEntry& entry : news.entries) {
        if (news.entries.size() >= crowd && _isMoving && entry.cause && !holds(entry.cause->seat)) {
            entry.cause.reset();
        }
    }
    news.tick = _sentTick = tick;
    // Answers pile up only while a guest is behind. The rest follow in the next messages.
    if (news.answers.size() > entriesInAMessage) {
        _news.answers.assign(news.answers.begin() + entriesInAMessage, news.answers.end());
        news.answers.resize(entriesInAMessage);
    }
    const bool isSteadyFlow = _isMoving && !news.lobby && !news.snapshot;
    channel->send(std::move(news));
    watchQueue(isSteadyFlow);
    if (!_news.answers.empty()) {
        send(tick);
    } else if (channel->isRemote() && channel->backlog() > maxBacklogBytes) {
        _isBehind = hasJustFallenBehind = true;
    }
}

void Member::watchQueue(bool isSteadyFlow) {
    // One large message makes a long queue too, as does all that a guest missed while it was on
    // no narrow link, but those shrink.
    if (!channel->isNarrow()) {
        _shortestQueue = maxBacklogBytes;
        return;
    }
    const qsizetype queued = channel->unsentBytes();
    _shortestQueue = isSteadyFlow ? std::min(_shortestQueue, queued) : queued;
    if (queued > _shortestQueue + maxQueueGrowth) {
        _isBehind = true;
        _lagsUntil = timeNow() + lagRemembered;
    }
}

} // namespace conquer::net
