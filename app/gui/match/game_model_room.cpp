// GameModel: getting into a room and out of it. The match itself is in game_model_match.cpp.
#include "app/gui/match/game_model.h"
#include "app/gui/match/wording.h"
#include "engine/catalog.h"

#include <algorithm>

namespace conquer::gui {

using namespace std::chrono_literals;

GameModel::GameModel(QObject* parent) : QObject(parent), _session(catalog()) {
    connect(&_session, &net::Session::updated, this, &GameModel::take);
    connect(&_session, &net::Session::hosting, this, &GameModel::takeAddresses);
    connect(&_session, &net::Session::roundTripMeasured, this, &GameModel::takeRoundTrip);
    connect(&_session, &net::Session::gestured, this, &GameModel::gestured);
    connect(&_session, &net::Session::ended, this, &GameModel::fail);
    _ticker.setInterval(100ms);
    connect(&_ticker, &QTimer::timeout, this, &GameModel::passTime);
}

void GameModel::play(const QString& gameId, const QStringList& names, const QStringList& bots,
                     const QVariantMap& settings) {
    _retry = [=, this] { play(gameId, names, bots, settings); };
    if (const auto plan = prepare(gameId, static_cast<int>(names.size()), bots, settings)) {
        net::Party party;
        for (const QString& name : names) {
            party.names.push_back(shownName(name.toStdString()).toStdString());
        }
        _session.play(*plan, party);
    }
}

void GameModel::host(const QString& gameId, const QString& name, int friends,
                     const QStringList& bots, const QVariantMap& settings, int port) {
    _retry = [=, this] { host(gameId, name, friends, bots, settings, port); };
    if (const auto plan = prepare(gameId, 1 + friends, bots, settings)) {
        _session.host(*plan, {{shownName(name.toStdString()).toStdString()}},
                      port < 0 ? std::nullopt : std::optional<quint16>(port));
    }
}

void GameModel::join(const QString& address, const QString& name) {
    _retry = [=, this] { join(address, name); };
    const Result<net::Address> parsed = net::parseAddress(address);
    _session.leave();
    connectTo(parsed ? parsed->text() : QString());
    if (parsed) {
        _session.join(*parsed, {{shownName(name.toStdString()).toStdString()}});
    } else {
        fail(parsed.reason());
    }
}

void GameModel::retry() {
    // A copy, because running it replaces it.
    if (const std::function<void()> again = _retry) {
        again();
    }
}

void GameModel::leave() {
    _session.leave();
    setPhase(Idle);
}

QString GameModel::checkAddress(const QString& address) const {
    const Result<net::Address> parsed = net::parseAddress(address);
    return parsed ? QString() : say(parsed.reason());
}

QString GameModel::problem() const {
    return _problem ? say(*_problem) : QString();
}

std::optional<net::RoomPlan> GameModel::prepare(const QString& gameId, int people,
                                                const QStringList& bots,
                                                const QVariantMap& settings) {
    _session.leave();
    connectTo({});
    const auto refuse = [this](const Reason& reason) {
        fail(reason);
        return std::nullopt;
    };
    const Result<const Game*> game = findGame(catalog(), gameId.toStdString());
    if (!game) {
        return refuse(game.reason());
    }
    std::vector<Level> levels;
    for (const QString& bot : bots) {
        const Result<Level> level = parseLevel(bot.toStdString());
        if (!level) {
            return refuse(level.reason());
        }
        levels.push_back(*level);
    }
    const Words botNames{tr("Easy bot").toStdString(), tr("Medium bot").toStdString(),
                         tr("Hard bot").toStdString()};
    Result<net::RoomPlan> plan =
        net::planRoom(**game, people, levels, settingsFrom(settings), botNames);
    if (!plan) {
        return refuse(plan.reason());
    }
    (*plan).seed = _seed;
    // Several bots have to be told apart in very little space.
    constexpr std::array shortNames{"Bit", "Zap", "Mo"};
    if (levels.size() > 1) {
        std::copy_n(shortNames.begin(), std::min(levels.size(), shortNames.size()),
                    (*plan).botNames.begin());
    }
    return *plan;
}

void GameModel::connectTo(const QString& destination) {
    // The last match stays as it was, for any screen that is still fading out.
    _update.lobby.round = 0;
    _problem.reset();
    _addresses.clear();
    _destination = destination;
    takeRoundTrip({});
    emit roomChanged();
    setPhase(Connecting);
}

void GameModel::take(const net::Update& update) {
    const net::Lobby before = std::exchange(_update, update).lobby;
    const bool arrives = _phase == Connecting;
    _scorebook.take(update);
    if (update.state) {
        takeMatch(update, before.round != update.lobby.round);
    }
    takeAnswers(update.answers);
    if (before != update.lobby || arrives) {
        showAttendees();
        emit roomChanged();
    }
    if (arrives) {
        emit connected();
    }
    // A dead board can end a rematch as it begins, so a new round may go from over to over.
    const bool ends = update.lobby.phase == net::Phase::Over &&
                      (_phase != Over || before.round != update.lobby.round);
    setPhase(static_cast<Phase>(Gathering + static_cast<int>(update.lobby.phase)));
    if (before.countdown != countdown()) {
        emit countdownChanged();
    }
    if (ends) {
        emit gameOver();
    }
}

void GameModel::takeAddresses(const QList<net::Address>& addresses) {
    for (const net::Address& address : addresses) {
        _addresses.append(address.text());
    }
    emit roomChanged();
}

void GameModel::takeRoundTrip(std::chrono::microseconds roundTrip) {
    const int latency = roundTrip > 0us ? static_cast<int>((roundTrip + 999us) / 1ms) : -1;
    if (std::exchange(_latency, latency) != latency) {
        emit latencyChanged();
    }
}

void GameModel::fail(const Reason& reason) {
    _problem = reason;
    _session.leave();
    takeRoundTrip({});
    emit roomChanged();
    // A result that is already on the screen is worth more than the news that the room has gone.
    if (_phase != Over) {
        setPhase(Failed);
    }
}

void GameModel::setPhase(Phase phase) {
    const bool changes = std::exchange(_phase, phase) != phase;
    if (phase != Playing || !_update.isRunning()) {
        _ticker.stop();
    } else if (!_ticker.isActive()) {
        _ticker.start();
    }
    if (changes) {
        emit phaseChanged();
    }
}

void GameModel::showAttendees() {
    const std::vector<net::Attendee>& attendees = _update.lobby.attendees;
    const bool resized = _attendees.resize(static_cast<int>(attendees.size()));
    int others = 0;
    for (int place = 0; place < _attendees.size(); ++place) {
        const net::Attendee& attendee = attendees[place];
        _attendees.at(place)->set({.seat = place,
                                   .name = shownName(attendee.name),
                                   .tint = attendee.mine ? 0 : ++others,
                                   .mine = attendee.mine});
    }
    if (resized) {
        emit attendeesChanged();
    }
}

QStringList GameModel::namesOf(bool mine, bool ready) const {
    QStringList names;
    for (const net::Attendee& attendee : _update.lobby.attendees) {
        if (!attendee.bot && attendee.mine == mine && attendee.ready == ready) {
            names.append(shownName(attendee.name));
        }
    }
    return names;
}

} // namespace conquer::gui
