#include "net/lan/lan_transport.h"

#include "net/core/time/sleep_watch.h"
#include "net/lan/address_ranking.h"
#include "net/lan/interfaces.h"
#include "net/lan/lan_beacon.h"
#include "net/lan/lan_finder.h"
#include "net/lan/routes.h"
#include "net/lan/tcp_link.h"
#include "net/lan/tcp_listener.h"

namespace conquer::net {
namespace {

constexpr Duration watchEvery = 1s;

/// It opens its sockets again after the device has slept, and follows the device's addresses.
class LanListener final : public Listener {
public:
    LanListener(Transport::Accept accept, std::optional<Address> publicAddress,
                std::shared_ptr<const http::SharedSkin> skin)
        : _tcp(
              [this, accept = std::move(accept)](std::unique_ptr<Link> link) {
                  noteGuestAt(QHostAddress(link->origin().section(u'/', 0, 0)));
                  accept(std::move(link));
              },
              {.bundle = http::Bundle::read(http::Bundle::usualFolder()),
               .publicHost = publicAddress ? publicAddress->host : QString(),
               .skin = std::move(skin)}),
          _public(std::move(publicAddress)) {}

    Refusal open(Executor& executor, std::optional<quint16> port) {
        const Result<quint16> opened = _tcp.listen(port);
        if (!opened) {
            return opened.reason();
        }
        _port = *opened;
        _beacon.emplace(executor, [this](const QHostAddress& seeker) { noteGuestAt(seeker); });
        watch();
        return std::nullopt;
    }

    void advertise(const Advert& advert) override {
        Advert withPort = advert;
        withPort.port = _port;
        _beacon->show(withPort);
    }

    QList<Address> addresses() const override { return _addresses; }

    quint16 port() const override { return _port; }
    std::optional<Address> publicAddress() const override { return _public; }

    void setPublicAddress(const Address& address) override {
        _public = address;
        _tcp.pages().setPublicHost(address.host);
        _addresses = offer();
    }

    void allowOrigins(const Words& origins) override {
        QList<QUrl> urls;
        for (const std::string& origin : origins) {
            urls.append(QUrl(QString::fromStdString(origin)));
        }
        _tcp.pages().allowOrigins(urls);
    }

private:
    void watch() {
        _watch.ringIn(watchEvery);
        if (_sleep.hasSlept() || !_tcp.isListening()) {
            _tcp.listen(_port);
            _beacon->reopen();
        }
        _tcp.retryUdp();
        _own = addressesOf(usableInterfaces());
        if (const QList<Address> now = offer(); std::exchange(_addresses, now) != now) {
            emit addressesChanged();
        }
    }

    QList<Address> offer() const {
        QList<Address> addresses = addressesToOffer(ranked(_own, _withGuests), _port);
        if (_public) {
            Address outside{_public->host, _public->port == 0 ? _port : _public->port};
            // An invite has one port.
            if (outside.port == _port) {
                outside.otherHosts = addresses.front().hosts();
                outside.otherHosts.removeAll(outside.host);
            }
            addresses.removeIf([&](const Address& own) { return own.text() == outside.text(); });
            addresses.prepend(outside);
        }
        for (Address& address : addresses) {
            address = _tcp.servesPage() ? address.withPage("") : address;
        }
        return addresses;
    }

    void noteGuestAt(const QHostAddress& peer) {
        for (const LocalAddress& own : std::as_const(_own)) {
            if (own.hasNeighbour(peer) && !isOwnAddress(_own, peer)) {
                _withGuests.insert(own.interfaceIndex);
            }
        }
    }

    TcpListener _tcp;
    std::optional<Address> _public;
    quint16 _port = 0;
    std::optional<LanBeacon> _beacon;
    QList<LocalAddress> _own;
    /// The indexes of the interfaces on which other devices have looked or called.
    QSet<int> _withGuests;
    QList<Address> _addresses;
    SleepWatch _sleep;
    Alarm _watch{[this] { watch(); }};
};

class LanTransport final : public Transport {
public:
    LanTransport(Executor& executor, std::optional<Address> publicAddress,
                 std::shared_ptr<const http::SharedSkin> skin)
        : _executor(executor), _public(std::move(publicAddress)), _skin(std::move(skin)) {}

    QString name() const override { return QStringLiteral("lan"); }
    bool reaches(const Address& address) const override { return address.device.isEmpty(); }

    void findRoutes(const Address& address, QObject* owner, const FoundRoutes& found) override {
        findIpRoutes(address, owner, found);
    }

    std::unique_ptr<Link> dial(const Address& address) override {
        return std::make_unique<TcpLink>(address);
    }

    Result<std::unique_ptr<Listener>> listen(std::optional<quint16> port, Accept accept) override {
        auto listener = std::make_unique<LanListener>(std::move(accept), _public, _skin);
        if (const Refusal failure = listener->open(_executor, port)) {
            return *failure;
        }
        return std::unique_ptr<Listener>(std::move(listener));
    }

    void addAbilities(Abilities& abilities) const override {
        abilities.canHost = true;
        abilities.bundle = http::Bundle::idOf(http::Bundle::usualFolder());
    }

    std::unique_ptr<Finder> find(const Catalog& catalog, std::function<void()> changed) override {
        return std::make_unique<LanFinder>(catalog, _executor, std::move(changed));
    }

private:
    Executor& _executor;
    const std::optional<Address> _public;
    const std::shared_ptr<const http::SharedSkin> _skin;
};

} // namespace

TransportFactory lanTransport(Executor& executor, const std::optional<Address>& publicAddress,
                              const std::shared_ptr<const http::SharedSkin>& skin) {
    return [&executor, publicAddress, skin] {
        return std::make_unique<LanTransport>(executor, publicAddress, skin);
    };
}

} // namespace conquer::net
