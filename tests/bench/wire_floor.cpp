// The baselines for bench-nearby: round trips of one small message over bare TCP and over ENet.
//
//   bench-wire-floor echo tcp|enet              ends after ten minutes at the latest
//   bench-wire-floor ping tcp|enet ADDRESS N
#include <algorithm>
#include <arpa/inet.h>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <enet/enet.h>
#include <functional>
#include <netinet/tcp.h>
#include <string>
#include <unistd.h>
#include <vector>

namespace {

constexpr std::uint16_t port = 47000;
constexpr int warmUp = 50;

void must(bool holds, const char* what) {
    if (!holds) {
        std::perror(what);
        std::exit(1);
    }
}

int withoutDelay(int socket) {
    const int on = 1;
    setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
    return socket;
}

ENetEvent await(ENetHost* host, ENetEventType type) {
    ENetEvent event{};
    while (enet_host_service(host, &event, 1) <= 0 || event.type != type) {
    }
    enet_packet_destroy(event.packet);
    return event;
}

void sendTo(ENetPeer* peer) {
    const int message = 0;
    enet_peer_send(peer, 0,
                   enet_packet_create(&message, sizeof message, ENET_PACKET_FLAG_RELIABLE));
    enet_host_flush(peer->host);
}

void echo(bool isTcp) {
    if (!isTcp) {
        const ENetAddress address{ENET_HOST_ANY, port};
        for (ENetHost* host = enet_host_create(&address, 1, 1, 0, 0); host;) {
            sendTo(await(host, ENET_EVENT_TYPE_RECEIVE).peer);
        }
        return;
    }
    sockaddr_in address{AF_INET, htons(port), {INADDR_ANY}, {}};
    const int listener = socket(AF_INET, SOCK_STREAM, 0);
    must(bind(listener, reinterpret_cast<sockaddr*>(&address), sizeof address) == 0, "bind");
    listen(listener, 1);
    const int client = withoutDelay(accept(listener, nullptr, nullptr));
    for (int message = 0; read(client, &message, sizeof message) > 0 &&
                          write(client, &message, sizeof message) > 0;) {
    }
}

std::function<void()> connectTo(bool isTcp, const char* ip) {
    if (!isTcp) {
        const ENetAddress address{inet_addr(ip), port};
        ENetPeer* peer = enet_host_connect(enet_host_create(nullptr, 1, 1, 0, 0), &address, 1, 0);
        await(peer->host, ENET_EVENT_TYPE_CONNECT);
        return [peer] {
            sendTo(peer);
            await(peer->host, ENET_EVENT_TYPE_RECEIVE);
            enet_host_flush(peer->host);
        };
    }
    sockaddr_in address{AF_INET, htons(port), {inet_addr(ip)}, {}};
    const int server = withoutDelay(socket(AF_INET, SOCK_STREAM, 0));
    must(connect(server, reinterpret_cast<sockaddr*>(&address), sizeof address) == 0, "connect");
    return [server] {
        int message = 0;
        must(write(server, &message, sizeof message) > 0 &&
                 read(server, &message, sizeof message) > 0,
             "echo");
    };
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 3 && argc != 5) {
        std::fputs("See the top of tests/bench/wire_floor.cpp for the commands.\n", stderr);
        return 2;
    }
    alarm(600);
    enet_initialize();
    const bool isTcp = std::string(argv[2]) == "tcp";
    if (argc == 3) {
        echo(isTcp);
        return 0;
    }
    const std::function<void()> roundTrip = connectTo(isTcp, argv[3]);
    std::vector<double> times;
    for (int trip = -warmUp; trip < std::stoi(argv[4]); ++trip) {
        const auto start = std::chrono::steady_clock::now();
        roundTrip();
        const std::chrono::duration<double, std::milli> time =
            std::chrono::steady_clock::now() - start;
        if (trip >= 0) {
            times.push_back(time.count());
        }
    }
    std::sort(times.begin(), times.end());
    std::printf("{\"p50_ms\":%.3f,\"p99_ms\":%.3f,\"max_ms\":%.3f}\n", times[times.size() / 2],
                times[times.size() * 99 / 100], times.back());
}
