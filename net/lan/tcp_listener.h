// Accepts TCP connections and hands each on as a link. Their unreliable lanes share the UDP port of
// the same number. Browsers call the same port, and are passed to a PageServer.
#pragma once

#include "engine/core/reason.h"
#include "net/core/link/link.h"
#include "net/lan/page_server.h"
#include "net/lan/udp_port.h"

#include <QTcpServer>

#include <functional>
#include <memory>
#include <optional>

namespace conquer::net {

/// Hands on each connection that the server gets, and goes on after an error in accepting one.
void acceptAll(QTcpServer& server, std::function<void(QTcpSocket*)> take);

class TcpListener {
public:
    explicit TcpListener(PageServer::Admit admit, PageOptions page = {});

    /// Gives the port. 0 takes any that is free. With no port named, it takes the usual one if it
    /// can, and otherwise any. If it is listening already, it starts afresh.
    Result<quint16> listen(std::optional<quint16> port,
                           const QHostAddress& address = QHostAddress::Any);
    bool isListening() const { return _server.isListening(); }
    bool servesPage() const { return _pages.hasBundle(); }
    PageServer& pages() { return _pages; }
    bool hasUdp() const { return _udp->isBound(); }
    /// Takes the UDP port if it was not free before. The last room keeps it for its goodbyes.
    void retryUdp();

private:
    PageServer _pages;
    QTcpServer _server;
    const std::shared_ptr<UdpPort> _udp = std::make_shared<UdpPort>();
};

} // namespace conquer::net
