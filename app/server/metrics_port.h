// Just enough HTTP for a health check and a scraper: one GET, one answer, and the connection ends.
#pragma once

#include "engine/core/reason.h"
#include "net/core/time/alarm.h"

#include <QTcpServer>

#include <functional>

namespace conquer::server {

class MetricsPort {
public:
    MetricsPort(std::function<bool()> isHealthy, std::function<QByteArray()> metrics);

    /// Gives the port. 0 takes any that is free.
    Result<quint16> listen(const QHostAddress& address, quint16 port);

private:
    void accept(QTcpSocket* socket);
    QByteArray answer(const QByteArray& request) const;

    const std::function<bool()> _isHealthy;
    const std::function<QByteArray()> _metrics;
    /// The oldest first. They are the listener's children.
    QList<QTcpSocket*> _callers;
    std::map<QTcpSocket*, net::Alarm> _deadlines;
    QTcpServer _listener;
};

} // namespace conquer::server
