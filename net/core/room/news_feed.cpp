#include "net/core/room/news_feed.h"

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

bool NewsFeed::holds(Seat seat) const {
    return std::find(_seats.begin(), _seats.end(), seat) != _seats.end();
}

void NewsFeed::tell(Lobby lobby) {
    // An absent guest needs only what its events will not make sense without.
    const bool canWait = _isAway && lobby.game == _lobby.game && lobby.round == _lobby.round &&
                         lobby.phase == _lobby.phase && lobby.seats == _lobby.seats;
    if (lobby != _lobby && !canWait) {
        _news.lobby = _lobby = std::move(lobby);
    }
}

void NewsFeed::tell(const Game& game, const State& before, const Entry& entry) {
    if (_isBehind) {
        return;
    }
    if (_news.entries.size() >= entriesInAMessage) {
        send(entry.tick);
    }
    _news.entries.push_back(
        {entry.tick, entry.cause, game.write(game.filter(before, entry.event, viewerOf(_seats)))});
    ++_entriesSinceDigest;
}

void NewsFeed::tell(Answer answer) {
    _news.answers.push_back(std::move(answer));
}

void NewsFeed::tell(const Reaction& reaction) {
    if (!_isAway && !_isBehind) {
        _news.reactions.push_back(reaction);
    }
}

void NewsFeed::tell(const std::vector<MoveClock>& clocks) {
    if (_clocks != clocks) {
        _news.clocks = _clocks = clocks;
    }
}

void NewsFeed::tell(const std::shared_ptr<const PartyNews>& party) {
    if (!_isAway && std::exchange(_party, party) != party) {
        _news.party = party ? std::optional(*party) : std::nullopt;
    }
}

void NewsFeed::tellGesture(const Match& match, Seat seat, const Action& gesture) const {
    if (_isBehind) {
        return;
    }
    const Game& game = match.game();
    _channel->sendLatest(
        Gesture{seat, game.write(game.filter(match.state(), seat, gesture, viewerOf(_seats))),
                _lobby.round});
}

void NewsFeed::tellSnapshot(const Match& match) {
    _news.entries.clear();
    _news.snapshot = match.game().write(match.game().view(match.state(), viewerOf(_seats)));
}

void NewsFeed::forgetMatch() {
    _news.entries.clear();
    _news.snapshot.reset();
    if (std::exchange(_news.clocks, std::nullopt) || (_clocks && !_clocks->empty())) {
        _clocks.reset();
    }
}

bool NewsFeed::isOwedTooMuch() const {
    return _news.answers.size() > maxAnswersOwed;
}

void NewsFeed::flush(const Match* match) {
    if (_isBehind && (_channel->backlog() > maxBacklogBytes / 2 || _channel->unsentBytes() > 0)) {
        return;
    }
    if (std::exchange(_isBehind, false)) {
        forgetMatch();
        if (match) {
            tellSnapshot(*match);
        }
    }
    const bool hasNews = _news.lobby || _news.snapshot || !_news.entries.empty() ||
                         !_news.answers.empty() || !_news.reactions.empty() || _news.clocks ||
                         _news.party;
    if (!match) {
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
        _news.digest = digest(game.write(game.view(match->state(), viewerOf(_seats))));
        _entriesSinceDigest = 0;
    }
    send(tick);
}

bool NewsFeed::canGather(Tick tick) const {
    if (_news.lobby || _news.snapshot || !_news.reactions.empty() || _news.party) {
        return false;
    }
    // All that an absent guest is told waits for it, and it may come back by a narrow link.
    if (_isAway && _news.answers.empty()) {
        return tick < _sentTick + ticksPerSecond;
    }
    if (_channel->isNarrow()) {
        return tick < _sentTick + narrowGap;
    }
    return _news.answers.empty() && tick < _sentTick + (_channel->isRemote() ? remoteGap : 1);
}

void NewsFeed::send(Tick tick) {
    News news = std::exchange(_news, {});
    for (WireEntry& entry : news.entries) {
        if (news.entries.size() >= crowd && _isMoving && entry.cause && !holds(entry.cause->seat)) {
            entry.cause.reset();
        }
    }
    news.tick = _sentTick = tick;
    news.table = _table;
    // Answers pile up only while a guest is behind. The rest follow in the next messages.
    if (news.answers.size() > entriesInAMessage) {
        _news.answers.assign(news.answers.begin() + entriesInAMessage, news.answers.end());
        news.answers.resize(entriesInAMessage);
    }
    const bool isSteadyFlow = _isMoving && !news.lobby && !news.snapshot;
    _channel->send(std::move(news));
    watchQueue(isSteadyFlow);
    if (!_news.answers.empty()) {
        send(tick);
    } else if (_channel->isRemote() && _channel->backlog() > maxBacklogBytes) {
        _isBehind = _hasOverflowed = true;
    }
}

void NewsFeed::watchQueue(bool isSteadyFlow) {
    // One large message makes a long queue too, as does all that a guest missed while it was on
    // no narrow link, but those shrink.
    if (!_channel->isNarrow()) {
        _shortestQueue = maxBacklogBytes;
        return;
    }
    const qsizetype queued = _channel->unsentBytes();
    _shortestQueue = isSteadyFlow ? std::min(_shortestQueue, queued) : queued;
    if (queued > _shortestQueue + maxQueueGrowth) {
        _isBehind = true;
        _lagsUntil = timeNow() + lagRemembered;
    }
}

} // namespace conquer::net
