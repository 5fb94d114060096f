#include "app/server/metrics_port.h"

#include "net/lan/tcp_listener.h"

namespace conquer::server {
namespace {

constexpr http::Limits scraperLimits{.callers = 8, .headBytes = 8192};

} // namespace

MetricsPort::MetricsPort(std::function<bool()> isHealthy, std::function<QByteArray()> metrics)
    : _isHealthy(std::move(isHealthy)), _metrics(std::move(metrics)),
      _responder(scraperLimits, [this](const http::Request& request, const QHostAddress& /*peer*/) {
          return answer(request);
      }) {
    net::acceptAll(_listener, [this](QTcpSocket* socket) { _responder.take(socket); });
}

Result<quint16> MetricsPort::listen(const QHostAddress& address, quint16 port) {
    if (!_listener.listen(address, port)) {
        return because("The metrics port %1 cannot be opened: %2.", port,
                       _listener.errorString().toStdString());
    }
    return _listener.serverPort();
}

http::Response MetricsPort::answer(const http::Request& request) const {
    if (request.path == "/healthz") {
        return _isHealthy() ? http::Response{"200 OK", "ok\n"}
                            : http::Response{"503 Service Unavailable", "draining\n"};
    }
    if (request.path == "/metrics") {
        return {"200 OK", _metrics(), "text/plain; version=0.0.4; charset=utf-8"};
    }
    return {"404 Not Found", "try /healthz or /metrics\n"};
}

} // namespace conquer::server
