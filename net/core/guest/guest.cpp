#include "net/core/guest/guest.h"

#include "net/core/guest/parting.h"
#include "net/core/wire/cipher.h"

#include <QRandomGenerator>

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
             .run = QRandomGenerator::system()->bounded(Limits{}.max),
             .returning = !joinRequest.token.empty() && !joinRequest.orAfresh,
             .games = knownGames(catalog),
             .room = joinRequest.room,
             .order = joinRequest.order,
             .pass = joinRequest.pass,
             .character = joinRequest.character,
             .takesTurns = joinRequest.takesTurns},
      _channel(new Channel(Channel::Side::Guest, this)), _catalog(catalog) {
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
    connect(_channel, &Channel::wentQuiet, this,
            [this] { setReconnecting(wholeSecondsIn(seatHold)); });
    connect(_channel, &Channel::heard, this, [this] { setReconnecting(0); });
    connect(_channel, &Channel::roundTripMeasured, this, [this](std::chrono::microseconds trip) {
        emit roundTripMeasured(_reader.noteRoundTrip(trip));
    });
    this->dial();
    if (_channel->isRemote()) {
        _welcome.ringIn(stretched(welcomeLimit));
    }
}

void Guest::ask(Cause cause, const Command& command) {
    if (_channel) {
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
    _hello.returning = _hello.continues = true;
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

void Guest::takeGoodbye(const Goodbye& goodbye) {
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
    const bool isGone = fault == Fault::Impostor || (fault == Fault::Refused && !update().game);
    _strikes = isGone ? _strikes + 1 : 0;
    // If the last try fails on this device, that is the reason to give, and not the host's silence.
    const bool isOwnTrouble = _host.wording && _host.wording->isLocalFault(fault);
    const bool isLastTry = !update().game || (update().reconnecting > 0 &&
                                              update().reconnecting * 1s <= 2 * troubledRedialGap);
    if ((!_hasGreeted && !_hello.returning) || _strikes > strikesTolerated ||
        (isOwnTrouble && isLastTry)) {
        end({explain(fault, detail),
             fault == Fault::Impostor ? Goodbye::otherKey : Goodbye::unreached});
        return;
    }
    _redial.ringIn(fault == Fault::Silent ? 0ms : isOwnTrouble ? troubledRedialGap : redialGap);
    setReconnecting(wholeSecondsIn(seatHold));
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
