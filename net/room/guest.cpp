#include "net/room/guest.h"

#include <QLoggingCategory>

namespace conquer::net {
namespace {

Q_LOGGING_CATEGORY(guestLog, "conquer.guest")

/// A host announces its tick several times a second while anything moves. A longer leap would
/// only make this side step for a long time.
constexpr Tick longestLeap = 10 * 60 * ticksPerSecond;

void checkLeap(const Game& game, const State& state, Tick to) {
    const Tick from = game.table(state).tick;
    require(to >= from, "time runs backwards");
    require(!game.isMoving(state) || to - from <= longestLeap, "time leaps ahead");
}

} // namespace

Guest::Guest(const Catalog& catalog, std::unique_ptr<Link> link, const Party& party,
             std::string place, QObject* parent)
    : QObject(parent), _catalog(catalog), _place(std::move(place)),
      _channel(new Channel(std::move(link), this)) {
    connect(_channel, &Channel::received, this, [this](const Message& message) {
        try {
            take(message);
        } catch (const Malformed& fault) {
            end(explain(Fault::Garbled, fault.what()));
        }
    });
    connect(_channel, &Channel::failed, this, [this](Fault fault, const QString& detail) {
        end(explain(fault, detail.toStdString()));
    });
    connect(_channel, &Channel::roundTripMeasured, this, [this](std::chrono::microseconds trip) {
        std::chrono::microseconds& smooth = _update.roundTrip;
        smooth = smooth.count() == 0 ? trip : (smooth + trip) / 2;
        emit roundTripMeasured(smooth);
    });
    if (_channel->isRemote()) {
        QTimer::singleShot(silenceLimit, Qt::PreciseTimer, this, [this] {
            if (!_update.game) {
                end(explain(Fault::Silent, {}));
            }
        });
    }
    Hello hello{.names = party.names};
    for (const auto& [key, value] : party.settings) {
        hello.choices.push_back({key, value});
    }
    _channel->send(hello);
}

void Guest::ask(Cause cause, const Wish& wish) {
    if (_channel) {
        _channel->send(Request{cause, toValue(wish)});
    }
}

void Guest::gesture(Seat seat, const Value& action) {
    if (_channel) {
        _channel->sendLatest(Gesture{seat, action});
    }
}

void Guest::leave() {
    if (Channel* channel = std::exchange(_channel, nullptr)) {
        channel->finish(Reason{});
    }
}

void Guest::take(const Message& message) {
    if (const auto* news = std::get_if<News>(&message)) {
        takeNews(*news);
    } else if (const auto* goodbye = std::get_if<Goodbye>(&message)) {
        end(goodbye->reason);
    } else if (const auto* gesture = std::get_if<Gesture>(&message)) {
        // Gestures are not kept in order with the news, so one may be for a seat not yet heard of.
        if (_update.state && _update.game->table(*_update.state).isPlaying(gesture->seat)) {
            emit gestured(gesture->seat, _update.game->readAction(gesture->action));
        }
    } else {
        throw Malformed("only a guest sends that");
    }
}

void Guest::takeNews(const News& news) {
    _update.isFresh = false;
    _update.happenings.clear();
    _update.answers = news.answers;
    _update.arrival = std::chrono::steady_clock::now();
    if (const auto refusal = news.lobby ? takeLobby(*news.lobby) : std::nullopt) {
        end(*refusal);
        return;
    }
    require(_update.game != nullptr, "the game is not named");
    if (_update.lobby.phase != Phase::Gathering) {
        takeMatch(news);
    }
    emit updated(_update);
}

std::optional<Reason> Guest::takeLobby(const Lobby& lobby) {
    const Result<const Game*> game = findGame(_catalog, lobby.game);
    if (!game || (*game)->info().rulesVersion < lobby.rulesVersion) {
        return because("Your copy of Conquer is too old for that game. Update it to join.");
    }
    if ((*game)->info().rulesVersion > lobby.rulesVersion) {
        return because("The host's copy of Conquer is too old. Ask them to update it.");
    }
    if (*game != _update.game || lobby.round != _update.lobby.round ||
        lobby.phase == Phase::Gathering) {
        _update.state.reset();
    }
    _update.game = *game;
    _update.lobby = lobby;
    return std::nullopt;
}

void Guest::takeMatch(const News& news) {
    const Game& game = *_update.game;
    _update.isFresh = news.snapshot || !_update.state;
    State state = news.snapshot   ? game.readState(*news.snapshot)
                  : _update.state ? *_update.state
                                  : game.blank();
    _awaitsSnapshot = _awaitsSnapshot && !news.snapshot;
    for (const WireEntry& wire : news.entries) {
        Entry entry{wire.tick, wire.cause, game.readEvent(wire.event)};
        checkLeap(game, state, entry.tick);
        follow(game, state, entry);
        game.check(state);
        _update.happenings.push_back({std::move(entry), std::make_shared<const State>(state)});
    }
    checkLeap(game, state, news.tick);
    game.passTime(state, news.tick);
    game.check(state);
    const Table& table = game.table(state);
    for (const Seat seat : _update.lobby.seats) {
        require(seat < table.seats(), "a seat is not at the table");
    }
    require(_update.lobby.phase != Phase::Over || table.ending, "the match has no ending");

    if (news.digest && !_awaitsSnapshot && *news.digest != digest(game.write(state))) {
        qCWarning(guestLog) << "This copy of the match differs from the host's at tick"
                            << news.tick;
        _awaitsSnapshot = true;
        _channel->send(Resync{});
        emit drifted();
    }
    _update.state = std::make_shared<const State>(std::move(state));
}

void Guest::end(const Reason& reason) {
    if (Channel* channel = std::exchange(_channel, nullptr)) {
        channel->finish(std::nullopt);
        emit ended(reason);
    }
}

Reason Guest::explain(Fault fault, const std::string& detail) const {
    if (fault == Fault::Garbled) {
        return because("%1 sent something that is not a game of Conquer (%2).", _place, detail);
    }
    if (_update.game) {
        return fault == Fault::Silent
                   ? because("The host stopped answering. Are you both still on the same Wi-Fi?")
                   : because("The connection to the host was lost.");
    }
    switch (fault) {
    case Fault::NotFound:
        return because("No device called “%1” was found. Check the address.", _place);
    case Fault::Refused:
        return because("%1 refused the connection. Check the address, and that your friend is "
                       "hosting a game.",
                       _place);
    case Fault::Unreachable:
        return because("%1 can't be reached. Are you both on the same Wi-Fi?", _place);
    case Fault::Lost:
        return because("%1 closed the connection. Is that the right address and port?", _place);
    default:
        return because("%1 didn't answer. Are you both on the same Wi-Fi?", _place);
    }
}

} // namespace conquer::net
