#include "app/gui/match/rehearsal.h"

#include "app/command_line/typed_line.h"
#include "app/gui/match/poses.h"
#include "net/bluetooth/radio.h"

#include <QQmlInfo>

#include <algorithm>

namespace conquer::gui {

using namespace std::chrono_literals;

Rehearsal::Rehearsal(QObject* parent) : GameModel(parent) {
    clearPose();
}

void Rehearsal::clear() {
    leave();
    clearPose();
}

void Rehearsal::clearPose() {
    nearby()->pose({});
    servers()->pose({}, {});
    bluetooth()->setOn(false);
    offer()->show(std::nullopt);
}

void Rehearsal::stage(const QVariantMap& scene) {
    clearPose();
    setSettled(false);
    _game = nullptr;
    _pose = scene.value("pose").toString();
    const QStringList names = scene.value("names", QStringList{QString()}).toStringList();
    QStringList bots = scene.value("bots").toStringList();
    const auto people = static_cast<int>(names.size() - bots.size());
    while (people + bots.size() < std::min(scene.value("crowd").toInt(), maxSeats)) {
        bots.append(QStringLiteral("medium"));
    }
    setSeed(scene.value("seed", 1).toULongLong());
    std::optional<Prepared> room =
        prepare(scene.value("game").toString(), people, bots, scene.value("settings").toMap());
    if (!room) {
        qmlWarning(this) << problem();
        return;
    }
    auto& [plan, joinRequest] = *room;
    _game = plan.game;
    plan.manualClock = true;
    for (int seat = 0; seat < names.size(); ++seat) {
        const std::string name = names[seat].toStdString();
        (seat < people ? joinRequest.names.emplace_back() : plan.botNames[seat - people]) = name;
    }
    session().play(plan, joinRequest);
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
    net::Command command = net::Sync{};
    if (typed->verb == TypedLine::Verb::Act) {
        command = net::Act{_game->write(typed->action)};
    } else if (typed->verb == TypedLine::Verb::Wait) {
        command = net::Wait{ticksIn(typed->milliseconds)};
    } else if (typed->verb == TypedLine::Verb::Resign) {
        command = net::Resign{};
    }
    const Cause cause = session().nextCause(typed->seat.value_or(0));
    _lastLine = cause.id;
    setSettled(false);
    session().ask(cause, command);
}

void Rehearsal::take(const net::Update& update) {
    net::Update dressed = update;
    dress(dressed, _pose);
    if (_pose == u"connecting") {
        connectTo(QStringLiteral("192.168.1.20"));
    } else {
        GameModel::take(dressed);
    }
    if (std::none_of(update.answers.begin(), update.answers.end(),
                     [this](const net::Answer& answer) { return answer.id == _lastLine; })) {
        return;
    }
    finishPose();
    finishServerPose();
    finishBluetoothPose();
    setSettled(true);
}

void Rehearsal::finishPose() {
    const net::Lobby& lobby = confirmed().lobby;
    if (_pose == u"nearby") {
        nearby()->pose(sampleRooms(lobby.game));
    } else if (_pose == u"rejoin") {
        offer()->show(net::Ticket{sampleAddress(), {}, lobby.game, "Kit", "Robin"});
    } else if (_pose == u"gathering" || _pose == u"lobby") {
        takeAddresses({sampleAddress()});
    } else if (_pose == u"abandoned") {
        fail(because("The host has left."), NoRemedy);
    } else if (_pose == u"removed") {
        fail(because("The host has removed you from the room."), NoRemedy);
    } else if (_pose == u"failed") {
        fail(because("%1 didn't answer. Are you both on the same Wi-Fi?", "192.168.1.20"));
    } else if (_pose == u"code") {
        connectTo(QStringLiteral("Kit"));
        fail(because("That room has a code. Ask the host for it."), EnterCode);
    } else if (_pose == u"full") {
        fail(because("That game is full."), Watch);
    } else if (!lobby.local && lobby.phase == net::Phase::Playing && reconnecting() == 0) {
        takeRoundTrip(4ms);
    }
}

void Rehearsal::finishServerPose() {
    if (!_pose.startsWith(u"server") && _pose != u"queue" && _pose != u"otherKey") {
        return;
    }
    const QList<net::FoundServer> all = sampleServers();
    const QList<net::FoundRoom> rooms = sampleFarRooms(confirmed().lobby.game);
    servers()->pose(_pose == u"servers" ? all : all.first(1), rooms);
    nearby()->pose(rooms);
    bluetooth()->setOn(_pose == u"server");
    net::Address address = all.front().address;
    address.room = QString::fromStdString(confirmed().lobby.room);
    takeTicket({address, {}, {}, {}, {}});
    if (_pose == u"serverFull") {
        fail(because("Server full: too many are waiting for a match.")
                 .then(because("Try again in a while.")),
             TryLater);
    } else if (_pose == u"serverInvite") {
        join(address.invite(), {});
    } else if (_pose == u"otherKey") {
        fail(all[2].problem.value_or(Reason{}), CheckKey);
    }
}

void Rehearsal::finishBluetoothPose() {
    if (_pose == u"adapterOff") {
        bluetooth()->setOn(true);
        bluetooth()->show(net::radioTrouble(net::Fault::AdapterOff));
    } else if (_pose == u"cannotHost") {
        takeAddresses({sampleAddress()});
        bluetooth()->setOn(true);
        bluetooth()->show(net::radioTrouble(net::Fault::CannotHost));
    }
}

void Rehearsal::setSettled(bool settled) {
    if (std::exchange(_isSettled, settled) != settled) {
        emit settledChanged();
    }
}

} // namespace conquer::gui
