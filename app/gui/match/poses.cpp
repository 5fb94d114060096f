#include "app/gui/match/poses.h"

#include "net/core/link/explanation.h"

#include <algorithm>

namespace conquer::gui {
namespace {

constexpr qsizetype keyBytes = 32;
constexpr int secondsLeft = 42;
constexpr int strangerId = 100;

bool isAmong(QStringView pose, std::initializer_list<QStringView> poses) {
    return std::find(poses.begin(), poses.end(), pose) != poses.end();
}

void seatMeFirst(net::Lobby& lobby, QStringView pose) {
    const bool isGuest = isAmong(pose, {u"guest", u"reconnecting", u"removed", u"lagging"});
    lobby.seats = {0};
    for (int place = 0; net::Attendee & attendee : lobby.attendees) {
        attendee.mine = place == 0;
        attendee.leads = place == (isGuest ? 1 : 0);
        attendee.ready = pose == u"rematch" && attendee.mine;
        // In a match, bots stand in for people.
        attendee.bot = attendee.bot && lobby.phase == net::Phase::Gathering;
        ++place;
    }
}

void unseatMe(net::Lobby& lobby, bool playsNext) {
    lobby.seats.clear();
    lobby.attendees.front().mine = false;
    (playsNext ? lobby.attendees : lobby.watchers)
        .push_back({.name = "Sam", .mine = true, .id = strangerId});
}

void gather(net::Update& update, QStringView pose) {
    net::Lobby& lobby = update.lobby;
    lobby.quick = isAmong(pose, {u"quick", u"queue"});
    lobby.room = pose == u"serverRoom" ? "Den" : "";
    lobby.startsWhenFull = lobby.quick || pose == u"gathering";
    lobby.vacancies = lobby.startsWhenFull || lobby.attendees.size() == 1 ? 1 : 0;
    if (pose == u"lobby" && lobby.attendees.size() > 2) {
        lobby.code = "4071";
        lobby.attendees[1].away = secondsLeft;
        lobby.watchers.push_back({.name = "Sam", .id = strangerId});
    }
}

} // namespace

void dress(net::Update& update, QStringView pose) {
    net::Lobby& lobby = update.lobby;
    // Where only bots play, this device is their spectator.
    lobby.watchers.clear();
    lobby.local = pose.isEmpty() || isAmong(pose, {u"paused", u"shared", u"countdown"});
    lobby.paused = isAmong(pose, {u"paused", u"waiting"});
    lobby.freeSeats = update.game->info().maxSeats - static_cast<int>(lobby.attendees.size());
    if (isAmong(pose, {u"gathering", u"quick", u"lobby", u"guest", u"spectator", u"removed",
                       u"queue", u"serverRoom", u"cannotHost"})) {
        lobby.phase = net::Phase::Gathering;
        gather(update, pose);
    }
    if (pose != u"shared") {
        seatMeFirst(lobby, pose);
    }
    if (pose == u"countdown") {
        lobby.phase = net::Phase::Countdown;
        lobby.countdown = 3;
    } else if (isAmong(pose, {u"spectator", u"watching", u"latecomer"})) {
        unseatMe(lobby, pose == u"latecomer");
    } else if (isAmong(pose, {u"waiting", u"away"}) && lobby.attendees.size() > 1) {
        lobby.attendees[1].away = secondsLeft;
    } else if (pose == u"reconnecting") {
        update.reconnecting = secondsLeft;
    } else if (pose == u"lagging") {
        lobby.attendees.front().lagging = true;
    }
}

net::Address sampleAddress() {
    return {QStringLiteral("192.168.1.20"), net::usualPort,
            QByteArrayLiteral("a sample that is the key of none")};
}

QList<net::FoundRoom> sampleRooms(const std::string& game) {
    QList<net::FoundRoom> rooms;
    const auto add = [&](const std::string& name, int players, int freeSeats) -> net::FoundRoom& {
        net::FoundRoom room;
        room.advert.name = name;
        room.advert.game = game;
        room.advert.players = players;
        room.advert.freeSeats = freeSeats;
        room.address.key = QByteArray(keyBytes, static_cast<char>(rooms.size()));
        return rooms.emplace_back(room);
    };
    add("Kit", 1, 3);
    add("Noor", 2, 2).advert.locked = true;
    add("Sam", 2, 0).advert.playing = true;
    add("Maximiliane Sonnberg", 1, 1).obstacle = net::mustUpdate(true);
    return rooms;
}

QList<net::FoundServer> sampleServers() {
    QList<net::FoundServer> servers;
    const auto add = [&](const std::string& name, const char* host) -> net::FoundServer& {
        const QByteArray key(keyBytes, static_cast<char>('a' + servers.size()));
        return servers.emplace_back(
            net::FoundServer{{QLatin1String(host), net::usualPort, key, true}, name});
    };
    const auto lose = [](net::FoundServer& server, net::Fault fault) {
        server.hasOtherKey = fault == net::Fault::Impostor;
        server.problem =
            net::explain({server.address.text().toStdString(), true}, fault, {}, false);
    };
    add("Club", "club.example").isReached = true;
    lose(add("Family", "family.example"), net::Fault::Silent);
    lose(add("School", "school.example"), net::Fault::Impostor);
    add("Festival", "festival.example").problem =
        because("Server full: it has as many players as it can take.");
    net::FoundServer& announced = add("Library", "192.168.1.9");
    announced.isReached = announced.isAnnounced = true;
    return servers;
}

QList<net::FoundRoom> sampleFarRooms(const std::string& game) {
    QList<net::FoundRoom> rooms = sampleRooms(game).first(3);
    rooms[0].address.device = QStringLiteral("00:1A:7D:DA:71:13");
    const net::FoundServer server = sampleServers().front();
    for (const auto& [at, name] : {std::pair{1, "Den"}, {2, "Friday league"}}) {
        rooms[at].server = server.name;
        rooms[at].advert.room = name;
        rooms[at].address = server.address;
        rooms[at].address.room = QLatin1String(name);
    }
    return rooms;
}

} // namespace conquer::gui
