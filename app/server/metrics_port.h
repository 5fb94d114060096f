// The port on which a health check and a scraper are answered.
#pragma once

#include "engine/core/reason.h"
#include "net/http/responder.h"

#include <QTcpServer>

#include <functional>

namespace conquer::server {

class MetricsPort {
public:
    MetricsPort(std::function<bool()> isHealthy, std::function<QByteArray()> metrics);

    /// Gives the port. 0 takes any that is free.
    Result<quint16> listen(const QHostAddress& address, quint16 port);

private:
    http::Response answer(const http::Request& request) const;

    const std::function<bool()> _isHealthy;
    const std::function<QByteArray()> _metrics;
    http::Responder _responder;
    QTcpServer _listener;
};

} // namespace conquer::server
