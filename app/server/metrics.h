// The server's figures, in the text format of Prometheus.
#pragma once

#include "net/server/server_monitor.h"

namespace conquer::server {

QByteArray writeMetrics(const net::ServerMonitor& monitor, qint64 logLinesDropped);

} // namespace conquer::server
