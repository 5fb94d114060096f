#include "app/gui/gallery/sample_rooms.h"

#include "net/core/link/explanation.h"

namespace conquer::gui {
namespace {

constexpr qsizetype keyBytes = 32;

} // namespace

net::Address sampleAddress() {
    return {.host = QStringLiteral("192.168.1.20"),
            .key = QByteArrayLiteral("a sample that is the key of none"),
            .pass = QStringLiteral("5a3c1e9b7d2f48a6c0e1")};
}

QList<net::Address> sampleAddressesOnManyNetworks() {
    net::Address first = sampleAddress();
    first.otherHosts = {QStringLiteral("10.42.0.17"), QStringLiteral("172.17.0.1"),
                        QStringLiteral("2001:db8:4a1c:9e00:7c2f:b1ff:fe5d:83a6"),
                        QStringLiteral("fd7a:115c:a1e0:ab12:4843:cd96:6258:b240")};
    return {first.withPage(""), first.onlyAt(first.otherHosts[0]).withPage(""),
            first.onlyAt(first.otherHosts[1]).withPage("")};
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
