#include "net/core/guest/guest.h"

#include "net/core/guest/parting.h"
#include "net/core/wire/cipher.h"

#include <QRandomGenerator>

#include <algorithm>

namespace conquer::net {
namespace {

constexpr Duration redialGap = 250ms;
constexpr Duration waitingRedialGap = 1s;
/// After trouble with this device's own hardware, which takes the player to mend.
constexpr std::chrono::seconds troubledRedialGap = 1s;
/// A room that is not at its address may have moved, and be about to be found.
constexpr int strikesTolerated = 6;
/// For a rejoin after a restart, or a first connection that is slow but getting somewhere.
constexpr Duration welcomeLimit = 15s;

} // namespace

Guest::Guest(const Catalog& catalog, Dial dial, const JoinRequest& joinRequest, RemoteHost host,
             QObject* parent)
    : QObject(parent), _dial(std::move(dial)), _host(std::move(host)),
      _hello{.token = joinRequest.token.empty() ? spellKey(randomBytes(16)).toStdString()
                                                : joinRequest.token,
             .names = joinRequest.names,
             .choices = choicesFrom(joinRequest.settings),
             .code = joinRequest.code,
             .watcher = joinRequest.watcher,
             .returning = !joinRequest.token.empty() && !joinRequest.orAfresh,
             .games = knownGames(catalog),
             .room = joinRequest.room,
             .order = joinRequest.order,
             .pass = joinRequest.pass,
             .character = joinRequest.character,
             .takesTurns = joinRequest.takesTurns},
      _catalog(catalog) {
    openChannel();
    if (_channel->isRemote()) {
        _welcome.ringIn(stretched(welcomeLimit));
    }
}

void Guest::openChannel() {
    _hello.run = QRandomGenerator::system()->bounded(Limits{}.max);
    _hello.continues = false;
    _channel = new Channel(Channel::Side::Guest, this);
    connect(_channel, &Channel::received, this, [this](const Message& message) {
        try {
            take(message);
        } catch (const Malformed& fault) {
            end({explain(Fault::Garbled, fault.what())});
        }
    });
    connect(_channel, &Channel::violated, this, [this](const Reason& reason) {
        end({explain(Fault::Garbled, reason.details.empty() ? "" : reason.details.front())});
    });
    connect(_channel, &Channel::failed, this,
            [this](Fault fault, const QString& detail) { lose(fault, detail.toStdString()); });
    connect(_channel, &Channel::wentQuiet, this, [this] { setInTouch(false); });
    connect(_channel, &Channel::heard, this, [this] {
        _hello.continues = true;
        _farewell.reset();
        setInTouch(true);
    });
    connect(_channel, &Channel::roundTripMeasured, this, [this](std::chrono::microseconds trip) {
        emit roundTripMeasured(_reader.noteRoundTrip(trip));
    });
    dial();
}

void Guest::startAfresh() {
    _redial.stop();
    _channel->finish(std::nullopt);
    _will.reset();
    _tableReaders.clear();
    openChannel();
    if (_surveys) {
        _channel->send(Request{{}, toValue(Command(Survey{}))});
    }
    std::vector<Answer> refusals;
    for (const int id : std::exchange(_unanswered, {})) {
        refusals.push_back({id, because("That was lost with the connection. Try again.")});
    }
    _reader.startAfresh(refusals);
    if (update().game && !refusals.empty()) {
        emit updated(update());
    }
}

void Guest::moveTo(Dial dial, const std::string& pass, const std::optional<Goodbye>& farewell) {
    const Lobby& lobby = update().lobby;
    if (const Attendee* heir = lobby.find(lobby.heir.value_or(0))) {
        _host.name = heir->name;
    }
    // Whoever the new host has not heard of, or has given up on, takes a new place.
    if (const Attendee* me = lobby.me()) {
        const bool watches = std::ranges::any_of(lobby.watchers, &Attendee::mine);
        _hello.names = watches ? Words() : Words{me->name};
        _hello.watcher = me->name;
        _hello.code = lobby.code;
    }
    _hello.returning = _hello.names.empty() && _hello.watcher.empty();
    _hello.pass = pass;
    _dial = std::move(dial);
    _farewell = farewell;
    _isMoving = true;
    _strikes = 0;
    startAfresh();
}

void Guest::confirm(const Confirmation& confirmation) {
    if (_channel) {
        _channel->send(confirmation);
    }
}

void Guest::ask(Cause cause, const Command& command) {
    if (_channel) {
        _unanswered.push_back(cause.id);
        if (const auto* survey = std::get_if<Survey>(&command)) {
            _surveys = survey->on;
        }
        _channel->send(Request{cause, toValue(command), update().lobby.round});
    }
}

void Guest::gesture(Seat seat, const Value& action) {
    if (_channel) {
        _channel->sendLatest(Gesture{seat, action, update().lobby.round});
    }
}

void Guest::take(const Message& message) {
    if (const auto* news = std::get_if<News>(&message)) {
        news->table ? takeTableNews(*news->table, *news) : takeNews(*news);
    } else if (const auto* goodbye = std::get_if<Goodbye>(&message)) {
        takeGoodbye(*goodbye);
    } else if (const auto* will = std::get_if<Will>(&message)) {
        takeWill(*will);
    } else if (const auto* gesture = std::get_if<Gesture>(&message)) {
        // Gestures are not kept in order with the news, so one may be for a seat or a match not yet
        // heard of.
        if (update().state && gesture->round == update().lobby.round &&
            update().game->table(*update().state).isPlaying(gesture->seat)) {
            emit gestured(gesture->seat, update().game->readAction(gesture->action));
        }
    } else {
        throw Malformed("only a guest sends that");
    }
}

void Guest::takeNews(const News& news) {
    _welcome.stop();
    _hello.returning = true;
    for (const Answer& answer : news.answers) {
        std::erase(_unanswered, answer.id);
    }
    _hello.order.reset();
    const NewsReader::Outcome outcome = _reader.read(news, _channel->isRemote());
    if (outcome.refusal) {
        end({*outcome.refusal});
        return;
    }
    if (outcome.hasDrifted) {
        _channel->send(Resync{});
        emit drifted();
    }
    if (std::exchange(_isMoving, false)) {
        emit arrived();
    }
    emit updated(update());
}

void Guest::takeTableNews(int table, const News& news) {
    NewsReader& reader = _tableReaders.try_emplace(table, _catalog).first->second;
    const NewsReader::Outcome outcome = reader.read(news, _channel->isRemote());
    if (outcome.hasDrifted) {
        _channel->send(Resync{});
    }
    if (!outcome.refusal) {
        emit tableUpdated(table, reader.update());
    }
}

void Guest::takeWill(const Will& will) {
    _will = will;
    setReconnecting(will.waits ? wholeSecondsIn(seatHold) : 0);
    if (will.waits && !update().game) {
        _welcome.stop();
        if (!std::exchange(_hasWaited, true)) {
            emit waiting(because("Waiting for the room's other devices."));
        }
    }
    emit willChanged();
}

void Guest::setInTouch(bool isInTouch) {
    setReconnecting(isInTouch && !(_will && _will->waits) ? 0 : wholeSecondsIn(seatHold));
    emit touchChanged(isInTouch);
}

void Guest::takeGoodbye(const Goodbye& goodbye) {
    if (goodbye.topic == Goodbye::restarted && _hello.continues) {
        return startAfresh();
    }
    if (goodbye.topic == Goodbye::moved) {
        const Channel* const before = _channel;
        emit sentOn(goodbye);
        if (_channel != before) {
            return;
        }
    }
    if (goodbye.topic != Goodbye::retry) {
        if (const auto last =
                goodbye.result ? afterGoodbye(update(), *goodbye.result) : std::nullopt) {
            emit updated(*last);
        }
        end(goodbye);
        return;
    }
    _channel->detach();
    if (!goodbye.waits || update().game) {
        lose(Fault::Lost, {});
        return;
    }
    _redial.ringIn(waitingRedialGap);
    _welcome.ringIn(stretched(welcomeLimit));
    if (!std::exchange(_hasWaited, true)) {
        emit waiting(goodbye.reason);
    }
}

void Guest::dial() {
    std::unique_ptr<Link> link = _dial();
    const LinkWording* const wording = link->wording();
    _host.wording = _hasGreeted ? _host.wording : wording;
    connect(link.get(), &Link::secured, this, [this, wording] {
        _host.wording = wording;
        _hasGreeted = true;
        _strikes = 0;
    });
    _channel->attach(std::move(link), _hello);
}

void Guest::lose(Fault fault, const std::string& detail) {
    // A host that sleeps refuses connections too, so in a room that alone is no sign of the end.
    const bool isGone =
        fault == Fault::Impostor || (fault == Fault::Refused && (!update().game || _farewell));
    _strikes = isGone ? _strikes + 1 : 0;
    // If the last try fails on this device, that is the reason to give, and not the host's silence.
    const bool isOwnTrouble = _host.wording && _host.wording->isLocalFault(fault);
    const bool isLastTry = !update().game || (update().reconnecting > 0 &&
                                              update().reconnecting * 1s <= 2 * troubledRedialGap);
    if ((!_hasGreeted && !_hello.returning) || _strikes > strikesTolerated ||
        (isOwnTrouble && isLastTry)) {
        end(_farewell.value_or(Goodbye{explain(fault, detail), fault == Fault::Impostor
                                                                   ? Goodbye::otherKey
                                                                   : Goodbye::unreached}));
        return;
    }
    _redial.ringIn(fault == Fault::Silent ? 0ms : isOwnTrouble ? troubledRedialGap : redialGap);
    setInTouch(false);
}

void Guest::setReconnecting(int seconds) {
    if (!update().game || (seconds > 0) == (update().reconnecting > 0)) {
        return;
    }
    if (seconds > 0) {
        _second.ringIn(1s);
    } else {
        _second.stop();
    }
    _reader.setReconnecting(seconds);
    emit updated(update());
}

void Guest::countDown() {
    // Counting seconds that were awake leaves a phone that has slept its chance to ask.
    if (update().reconnecting == 1) {
        end({explainSilence(_host), Goodbye::unreached});
        return;
    }
    _second.ringIn(1s);
    _reader.setReconnecting(update().reconnecting - 1);
    emit updated(update());
}

void Guest::giveUpOnWelcome() {
    // With no news yet, the arrival is that of the guest itself.
    if (_channel->isReceiving() && timeNow() < update().arrival + slowGreetingLimit) {
        _welcome.ringIn(1s);
    } else {
        end({explain(Fault::Silent, {}), Goodbye::unreached});
    }
}

void Guest::leave() {
    for (Alarm* alarm : {&_redial, &_second, &_welcome}) {
        alarm->stop();
    }
    if (Channel* channel = std::exchange(_channel, nullptr)) {
        // Giving up on a host that seems to have gone is not leaving the match on purpose.
        channel->finish(Goodbye{{}, update().reconnecting > 0 ? Goodbye::unreached : ""});
    }
}

void Guest::end(const Goodbye& goodbye) {
    if (_channel) {
        // If it is this side that gives up, the host need not hold the seat.
        leave();
        emit ended(goodbye);
    }
}

Reason Guest::explain(Fault fault, const std::string& detail) const {
    return net::explain(_host, fault, detail, _hello.returning || _hasWaited);
}

} // namespace conquer::net
