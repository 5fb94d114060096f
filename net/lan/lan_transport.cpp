#include "net/lan/lan_transport.h"

#include "net/core/time/sleep_watch.h"
#include "net/lan/interfaces.h"
#include "net/lan/lan_beacon.h"
#include "net/lan/lan_finder.h"
#include "net/lan/tcp_link.h"
#include "net/lan/tcp_listener.h"

namespace conquer::net {
namespace {

constexpr Duration watchEvery = 1s;

/// It opens its sockets again after the device has slept, and follows the device's addresses.
class LanListener final : public Listener {
public:
    explicit LanListener(Transport::Accept accept) : _tcp(std::move(accept)) {}

    Refusal open(Executor& executor, std::optional<quint16> port) {
        const Result<quint16> opened = _tcp.listen(port);
        if (!opened) {
            return opened.reason();
        }
        _port = *opened;
        _beacon.emplace(executor);
        watch();
        return std::nullopt;
    }

    void advertise(const Advert& advert) override {
        Advert withPort = advert;
        withPort.port = _port;
        _beacon->show(withPort);
    }

    QList<Address> addresses() const override { return _addresses; }

private:
    void watch() {
        _watch.ringIn(watchEvery);
        if (_sleep.hasSlept() || !_tcp.isListening()) {
            _tcp.listen(_port);
            _beacon->reopen();
        }
        _tcp.retryUdp();
        if (const QList<Address> now = ownAddresses(_port, {});
            std::exchange(_addresses, now) != now) {
            emit addressesChanged();
        }
    }

    TcpListener _tcp;
    quint16 _port = 0;
    std::optional<LanBeacon> _beacon;
    QList<Address> _addresses;
    SleepWatch _sleep;
    Alarm _watch{[this] { watch(); }};
};

class LanTransport final : public Transport {
public:
    explicit LanTransport(Executor& executor) : _executor(executor) {}

    QString name() const override { return QStringLiteral("lan"); }
    bool reaches(const Address& address) const override { return address.device.isEmpty(); }

    std::unique_ptr<Link> dial(const Address& address) override {
        return std::make_unique<TcpLink>(address);
    }

    Result<std::unique_ptr<Listener>> listen(std::optional<quint16> port, Accept accept) override {
        auto listener = std::make_unique<LanListener>(std::move(accept));
        if (const Refusal failure = listener->open(_executor, port)) {
            return *failure;
        }
        return std::unique_ptr<Listener>(std::move(listener));
    }

    std::unique_ptr<Finder> find(const Catalog& catalog, std::function<void()> changed) override {
        return std::make_unique<LanFinder>(catalog, _executor, std::move(changed));
    }

private:
    Executor& _executor;
};

} // namespace

TransportFactory lanTransport(Executor& executor) {
    return [&executor] { return std::make_unique<LanTransport>(executor); };
}

} // namespace conquer::net
