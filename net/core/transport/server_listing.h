// Keeps the list of one server's rooms, over a connection that it renews for as long as it exists.
#pragma once

#include "net/core/link/channel.h"
#include "net/core/transport/transport.h"

namespace conquer::net {

class ServerListing : public QObject {
public:
    /// `changed` must not destroy the listing.
    ServerListing(const Catalog& catalog, Transports transports, const Address& address,
                  std::function<void()> changed);

    const FoundServer& server() const { return _server; }
    const QList<FoundRoom>& rooms() const { return _rooms; }

private:
    void dial();
    void take(const Message& message);
    void lose(Fault fault, const std::string& detail);
    void giveUp(const Reason& problem, std::optional<Duration> retry);

    const Catalog& _catalog;
    const Transports _transports;
    const std::function<void()> _changed;
    FoundServer _server;
    QList<FoundRoom> _rooms;
    Channel* _channel = nullptr;
    Alarm _redial{[this] { dial(); }};
};

} // namespace conquer::net
