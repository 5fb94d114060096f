// The command line of conquer-server.
#pragma once

#include "net/core/link/address.h"
#include "net/server/server.h"

#include <QHostAddress>
#include <QUrl>

namespace conquer::server {

struct Options {
    bool help = false;
    bool version = false;
    bool json = false;
    QHostAddress address = QHostAddress::Any;
    quint16 port = 0;
    /// Its port is 0 if that is the one which the server listens on.
    std::optional<net::Address> publicAddress;
    /// Empty unless a reverse proxy offers the page.
    QUrl publicUrl;
    QList<std::pair<QHostAddress, int>> trustedProxies;
    std::string name;
    QString dataFolder;
    bool announces = false;
    QStringList interfaces;
    QHostAddress metricsAddress = QHostAddress::LocalHost;
    std::optional<quint16> metricsPort;
    net::ServerLimits limits;
    std::chrono::seconds drainTime{};
};

/// A reason means wrong usage.
Result<Options> parseOptions(const QStringList& arguments);

QString helpText();

} // namespace conquer::server
