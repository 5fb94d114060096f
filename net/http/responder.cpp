#include "net/http/responder.h"

#include <QTcpSocket>

#include <algorithm>

namespace conquer::http {
namespace {

/// Wi-Fi sends packets of this class after all others, and so after those of a match.
constexpr int backgroundTraffic = 0x20;

} // namespace

Responder::~Responder() {
    for (const Caller& caller : _callers) {
        caller.socket->disconnect(this);
    }
}

void Responder::take(QTcpSocket* socket, const QString& origin) {
    makeRoom(origin);
    const auto caller = _callers.emplace(_callers.end());
    caller->socket = socket;
    caller->origin = origin;
    caller->deadline.emplace([this, caller] { drop(caller); }).ringIn(net::stretched(requestLimit));
    socket->setParent(this);
    socket->setReadBufferSize(_limits.headBytes);
    connect(socket, &QTcpSocket::disconnected, this, [this, caller] { drop(caller); });
    connect(socket, &QTcpSocket::readyRead, this, [this, caller] { read(caller); });
    connect(socket, &QTcpSocket::bytesWritten, this, [this, caller] { sendPiece(caller); });
    read(caller);
}

void Responder::makeRoom(const QString& origin) {
    if (std::ranges::count(_callers, origin, &Caller::origin) >= _limits.callersPerOrigin) {
        drop(std::ranges::find(_callers, origin, &Caller::origin));
    } else if (std::ssize(_callers) >= _limits.callers) {
        drop(_callers.begin());
    }
}

void Responder::read(Position caller) {
    if (caller->body) {
        return;
    }
    QTcpSocket& socket = *caller->socket;
    const QByteArray bytes = socket.peek(_limits.headBytes);
    const std::optional<qsizetype> length = headLength(bytes);
    if (!length) {
        if (bytes.size() >= _limits.headBytes) {
            respond(caller, {"431 Request Header Fields Too Large", "The request is too long.\n"});
        }
        return;
    }
    const std::optional<Request> request = parseRequest(bytes.left(*length));
    if (!request) {
        respond(caller, {"400 Bad Request", "That is not HTTP.\n"});
    } else if (request->method != "GET" && request->method != "HEAD") {
        respond(caller, {.status = "405 Method Not Allowed",
                         .body = "Only GET and HEAD are answered.\n",
                         .headers = "Allow: GET, HEAD\r\n"});
    } else if (const Reply reply = _answer(*request, socket.peerAddress());
               const auto* response = std::get_if<Response>(&reply)) {
        respond(caller, *response, request->method == "GET");
    } else {
        forget(caller);
        std::get<Handover>(reply)(socket);
    }
}

void Responder::respond(Position caller, const Response& response, bool withBody) {
    QTcpSocket& socket = *caller->socket;
    socket.readAll();
    caller->body = withBody ? response.body : QByteArray();
    socket.setSocketOption(QAbstractSocket::LowDelayOption, 1);
    if (caller->body->size() > pieceBytes) {
        // The less of a download is on its way, the less of it a match's packets queue behind.
        socket.setSocketOption(QAbstractSocket::SendBufferSizeSocketOption, 2 * pieceBytes);
        socket.setSocketOption(QAbstractSocket::TypeOfServiceOption, backgroundTraffic);
    }
    socket.write("HTTP/1.1 " + response.status + "\r\nContent-Type: " + response.type +
                 "\r\nContent-Length: " + QByteArray::number(response.body.size()) + "\r\n" +
                 response.headers + "X-Content-Type-Options: nosniff\r\nConnection: close\r\n\r\n");
}

void Responder::sendPiece(Position caller) {
    if (!caller->body || caller->socket->bytesToWrite() > 0) {
        return;
    }
    const QByteArrayView rest = QByteArrayView(*caller->body).sliced(caller->sent);
    if (rest.isEmpty()) {
        return drop(caller);
    }
    const qsizetype size = std::min(rest.size(), pieceBytes);
    caller->sent += size;
    caller->socket->write(rest.data(), size);
    caller->deadline->ringIn(net::stretched(pieceLimit));
    _callers.splice(_callers.end(), _callers, caller);
}

void Responder::drop(Position caller) {
    QTcpSocket* const socket = caller->socket;
    forget(caller);
    socket->abort();
    socket->deleteLater();
}

void Responder::forget(Position caller) {
    caller->socket->disconnect(this);
    _callers.erase(caller);
}

} // namespace conquer::http
