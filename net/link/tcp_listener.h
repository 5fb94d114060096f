// Accepts TCP connections on every interface, and hands each on as a link.
#pragma once

#include "engine/core/reason.h"
#include "net/link/link.h"

#include <QTcpServer>

#include <functional>
#include <memory>
#include <optional>

namespace conquer::net {

class TcpListener {
public:
    explicit TcpListener(std::function<void(std::unique_ptr<Link>)> admit);

    /// Gives the port. 0 takes any that is free. With no port named, it takes the usual one if it
    /// can, and otherwise any.
    Result<quint16> listen(std::optional<quint16> port);

private:
    QTcpServer _server;
};

} // namespace conquer::net
