#include "app/server/metrics_port.h"

#include "net/lan/tcp_listener.h"

#include <QTcpSocket>

namespace conquer::server {
namespace {

constexpr qsizetype mostCallers = 8;
constexpr qint64 longestRequest = 8192;
constexpr std::chrono::seconds patience(5);

QByteArray response(const char* status, const QByteArray& body, bool withBody = true) {
    return QByteArray("HTTP/1.1 ") + status +
           "\r\nContent-Type: text/plain; version=0.0.4; charset=utf-8\r\nContent-Length: " +
           QByteArray::number(body.size()) + "\r\nAllow: GET, HEAD\r\nConnection: close\r\n\r\n" +
           (withBody ? body : QByteArray());
}

} // namespace

MetricsPort::MetricsPort(std::function<bool()> isHealthy, std::function<QByteArray()> metrics)
    : _isHealthy(std::move(isHealthy)), _metrics(std::move(metrics)) {
    net::acceptAll(_listener, [this](QTcpSocket* socket) { accept(socket); });
}

Result<quint16> MetricsPort::listen(const QHostAddress& address, quint16 port) {
    if (!_listener.listen(address, port)) {
        return because("The metrics port %1 cannot be opened: %2.", port,
                       _listener.errorString().toStdString());
    }
    return _listener.serverPort();
}

void MetricsPort::accept(QTcpSocket* socket) {
    const auto drop = [this](QTcpSocket* caller) {
        if (_callers.removeOne(caller)) {
            _deadlines.erase(caller);
            caller->abort();
            caller->deleteLater();
        }
    };
    if (_callers.size() >= mostCallers) {
        drop(_callers.front());
    }
    _callers.append(socket);
    socket->setReadBufferSize(longestRequest);
    _deadlines.try_emplace(socket, [=] { drop(socket); })
        .first->second.ringIn(net::stretched(patience));
    QObject::connect(socket, &QTcpSocket::disconnected, socket, [=] { drop(socket); });
    QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket] {
        const QByteArray request = socket->peek(longestRequest);
        const bool isWhole = request.contains("\r\n\r\n") || request.contains("\n\n");
        if (socket->state() == QAbstractSocket::ConnectedState &&
            (isWhole || request.size() >= longestRequest)) {
            socket->write(isWhole ? answer(request)
                                  : response("431 Request Header Fields Too Large", "too long\n"));
            socket->disconnectFromHost();
        }
    });
}

QByteArray MetricsPort::answer(const QByteArray& request) const {
    const QList<QByteArray> words = request.left(request.indexOf('\n')).trimmed().split(' ');
    if (words.size() != 3 || !words[2].startsWith("HTTP/")) {
        return response("400 Bad Request", "that is not HTTP\n");
    }
    const bool withBody = words[0] == "GET";
    if (!withBody && words[0] != "HEAD") {
        return response("405 Method Not Allowed", "only GET and HEAD\n");
    }
    const QByteArray path = words[1].split('?').front();
    if (path == "/healthz") {
        return _isHealthy() ? response("200 OK", "ok\n", withBody)
                            : response("503 Service Unavailable", "draining\n", withBody);
    }
    return path == "/metrics" ? response("200 OK", _metrics(), withBody)
                              : response("404 Not Found", "try /healthz or /metrics\n", withBody);
}

} // namespace conquer::server
