// Finds other devices through the system's DNS-SD service, which iOS allows where it forbids
// broadcasts. It gives only their addresses: queries and adverts then go there as datagrams.
#pragma once

#include "executor/inbox.h"
#include "executor/worker.h"
#include "net/lan/udp_port.h"

#include <QNetworkInterface>

namespace conquer::net {

/// With no such service, or in a build without `dns_sd.h`, it finds nobody and says nothing.
class DnsSdPeers {
public:
    /// Each finds those of the other role.
    enum class Role { Room, Seeker };

    static constexpr qsizetype maxPeers = 64;

    DnsSdPeers(Executor& executor, Role role, std::function<void(const Endpoint&)> appeared);
    ~DnsSdPeers();

    /// Says where this device listens. Each call also tries again what has failed.
    void announce(const QList<QNetworkInterface>& interfaces, quint16 port);
    /// What strangers claim, and so not yet known to be nearby.
    const QList<Endpoint>& peers() const { return _peers; }

private:
    class Registrar;

    void take(const QList<Endpoint>& peers);

    const std::function<void(const Endpoint&)> _appeared;
    QList<Endpoint> _peers;
    Inbox _inbox;
    /// In a worker, because the service may keep its callers waiting.
    Worker<Registrar> _registrar;
};

} // namespace conquer::net
