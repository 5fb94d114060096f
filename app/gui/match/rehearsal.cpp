#include "app/gui/match/rehearsal.h"

#include "app/lines/typed_line.h"

#include <QQmlInfo>

#include <algorithm>

namespace conquer::gui {

using namespace std::chrono_literals;

void Rehearsal::stage(const QVariantMap& scene) {
    setSettled(false);
    _game = nullptr;
    _pose = scene.value("pose").toString();
    const QStringList names = scene.value("names", QStringList{QString()}).toStringList();
    const QStringList bots = scene.value("bots").toStringList();
    const auto people = static_cast<int>(names.size() - bots.size());
    setSeed(scene.value("seed", 1).toULongLong());
    std::optional<net::RoomPlan> plan =
        prepare(scene.value("game").toString(), people, bots, scene.value("settings").toMap());
    if (!plan) {
        qmlWarning(this) << problem();
        return;
    }
    _game = plan->game;
    plan->manualClock = true;
    net::Party party;
    for (int seat = 0; seat < names.size(); ++seat) {
        const std::string name = names[seat].toStdString();
        (seat < people ? party.names.emplace_back() : plan->botNames[seat - people]) = name;
    }
    session().play(*plan, party);
    type(QStringLiteral("wait 0"));
    for (const QString& line : scene.value("script").toStringList()) {
        type(line);
    }
}

void Rehearsal::type(const QString& line) {
    if (!_game) {
        return;
    }
    const Result<TypedLine> typed = parseLine(*_game, line.toUtf8());
    if (!typed) {
        qmlWarning(this) << line << ": " << spell(typed.reason()).c_str();
        return;
    }
    net::Wish wish = net::Sync{};
    if (typed->verb == TypedLine::Verb::Act) {
        wish = net::Act{_game->write(typed->action)};
    } else if (typed->verb == TypedLine::Verb::Wait) {
        wish = net::Wait{ticksIn(typed->milliseconds)};
    } else if (typed->verb == TypedLine::Verb::Resign) {
        wish = net::Resign{};
    }
    const Cause cause = session().nextCause(typed->seat.value_or(0));
    _lastLine = cause.id;
    setSettled(false);
    session().ask(cause, wish);
}

void Rehearsal::take(const net::Update& update) {
    net::Update dressed = update;
    dress(dressed);
    if (_pose == u"connecting") {
        connectTo(QStringLiteral("192.168.1.20"));
    } else {
        GameModel::take(dressed);
    }
    if (std::none_of(update.answers.begin(), update.answers.end(),
                     [this](const net::Answer& answer) { return answer.id == _lastLine; })) {
        return;
    }
    if (_pose == u"gathering") {
        takeAddresses({{QStringLiteral("192.168.1.20")}});
    } else if (_pose == u"remote") {
        takeRoundTrip(4ms);
    } else if (_pose == u"abandoned") {
        fail(because("The host has left."));
    } else if (_pose == u"failed") {
        fail(because("%1 didn't answer. Are you both on the same Wi-Fi?", "192.168.1.20"));
    }
    setSettled(true);
}

void Rehearsal::dress(net::Update& update) const {
    net::Lobby& lobby = update.lobby;
    if (_pose != u"shared") {
        lobby.seats = {0};
        for (net::Attendee& attendee : lobby.attendees) {
            attendee.mine = &attendee == lobby.attendees.data();
            attendee.ready = _pose == u"rematch" && attendee.mine;
            attendee.bot = false;
        }
    }
    lobby.paused = _pose == u"paused";
    lobby.local = _pose.isEmpty() || lobby.paused || _pose == u"shared" || _pose == u"countdown";
    if (_pose == u"countdown") {
        lobby.phase = net::Phase::Countdown;
        lobby.countdown = 3;
    } else if (_pose == u"gathering") {
        lobby.phase = net::Phase::Gathering;
        lobby.vacancies = 1;
    }
}

void Rehearsal::setSettled(bool settled) {
    if (std::exchange(_isSettled, settled) != settled) {
        emit settledChanged();
    }
}

} // namespace conquer::gui
