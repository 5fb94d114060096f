#include "net/lan/dns_sd_peers.h"

#include "net/lan/dns_sd.h"

#include <QDeadlineTimer>

#include <map>

namespace conquer::net {
namespace {

constexpr std::chrono::seconds retryAfter(3);
constexpr std::chrono::milliseconds longestGoodbye(300);

/// The name of an entry is all that there is to know, as in "Room 192.168.1.20:50712". Resolving
/// it would need calls that Avahi does not have.
QString prefixOf(DnsSdPeers::Role role) {
    return role == DnsSdPeers::Role::Room ? QStringLiteral("Room ") : QStringLiteral("Seeker ");
}

std::optional<Endpoint> readName(const QString& name, const QString& prefix) {
    const QStringList parts = name.mid(prefix.size()).section(u' ', 0, 0).split(u':');
    const Endpoint endpoint{QHostAddress(parts.front()), parts.back().toUShort()};
    if (!name.startsWith(prefix) || parts.size() != 2 || endpoint.address.isNull() ||
        endpoint.port == 0) {
        return std::nullopt;
    }
    return endpoint;
}

} // namespace

/// Keeps an entry and a search going with the service, for each of this device's addresses.
class DnsSdPeers::Registrar {
public:
    /// An address of this device and its port, on the interface with that index.
    using Place = std::tuple<int, QString, quint16>;
    using Report = std::function<void(const QList<Endpoint>& peers)>;

    Registrar(Role role, Report report) : _role(role), _report(std::move(report)) {}

    void announce(const QList<Place>& places) {
        const auto isOver = [&](const auto& each) {
            return !places.contains(each.first) ||
                   (each.second.hasFailed() && each.second.retry.hasExpired());
        };
        if (std::erase_if(_registrations, isOver) > 0) {
            report();
        }
        for (const Place& place : places) {
            if (const auto [entry, isNew] = _registrations.try_emplace(place); isNew) {
                begin(place, entry->second);
            }
        }
    }

private:
    struct Registration {
        std::unique_ptr<DnsSdRequest> entry;
        std::unique_ptr<DnsSdRequest> search;
        QList<Endpoint> peers;
        QDeadlineTimer retry{retryAfter};

        bool hasFailed() const { return entry->hasFailed() || search->hasFailed(); }
    };

    void begin(const Place& place, Registration& registration) {
        const auto& [index, address, port] = place;
        const QString wanted = prefixOf(_role == Role::Room ? Role::Seeker : Role::Room);
        registration.search = DnsSdRequest::browse(
            index, [this, &peers = registration.peers, wanted](const QString& name, bool isThere) {
                if (const std::optional<Endpoint> peer = readName(name, wanted)) {
                    peers.removeAll(*peer);
                    if (isThere && peers.size() < maxPeers) {
                        peers.append(*peer);
                    }
                    report();
                }
            });
        registration.entry = DnsSdRequest::announce(
            index, prefixOf(_role) + address + u':' + QString::number(port), port);
    }

    void report() {
        QList<Endpoint> peers;
        for (const auto& [place, registration] : _registrations) {
            peers += registration.peers;
        }
        _report(peers);
    }

    const Role _role;
    const Report _report;
    std::map<Place, Registration> _registrations;
};

DnsSdPeers::DnsSdPeers(Executor& executor, Role role, std::function<void(const Endpoint&)> appeared)
    : _appeared(std::move(appeared)),
      _registrar(
          executor, {QStringLiteral("conquer-dns-sd"), longestGoodbye},
          [this, role, sender = _inbox.sender()](const std::shared_ptr<QObject>& /*context*/) {
              return std::make_unique<Registrar>(role, [this, sender](const auto& peers) {
                  sender.post([this, peers] { take(peers); });
              });
          }) {}

DnsSdPeers::~DnsSdPeers() = default;

void DnsSdPeers::announce(const QList<QNetworkInterface>& interfaces, quint16 port) {
    QList<Registrar::Place> places;
    for (const QNetworkInterface& adapter : interfaces) {
        for (const QNetworkAddressEntry& entry : adapter.addressEntries()) {
            if (entry.ip().protocol() == QAbstractSocket::IPv4Protocol &&
                !entry.ip().isLoopback()) {
                places.append({adapter.index(), entry.ip().toString(), port});
            }
        }
    }
    if (_registrar.hasStarted() || (!places.isEmpty() && DnsSdRequest::isBuiltIn())) {
        _registrar.post([places](Registrar& registrar) { registrar.announce(places); });
    }
}

void DnsSdPeers::take(const QList<Endpoint>& peers) {
    const QList<Endpoint> before = std::exchange(_peers, peers);
    for (const Endpoint& peer : peers) {
        if (!before.contains(peer)) {
            _appeared(peer);
        }
    }
}

} // namespace conquer::net
