// Answers one GET or HEAD on each connection, and then closes it. It never waits for a caller, and
// hands a large answer to the system a piece at a time, so it can share a thread with matches.
#pragma once

#include "net/core/time/alarm.h"
#include "net/http/request.h"

#include <QHostAddress>

#include <list>
#include <variant>

class QTcpSocket;

namespace conquer::http {

struct Response {
    /// Such as "200 OK".
    QByteArray status;
    QByteArray body = {};
    QByteArray type = "text/plain; charset=utf-8";
    /// Any others, each ending in CR LF.
    QByteArray headers = {};
};

/// Takes the socket in place of a response. The request is still unread in it.
using Handover = std::function<void(QTcpSocket&)>;
using Reply = std::variant<Response, Handover>;

struct Limits {
    /// Beyond either, the caller that has gone longest without progress makes way.
    qsizetype callers = 128;
    qsizetype callersPerOrigin = 64;
    qsizetype headBytes = qsizetype{16} * 1024;
};

/// For the whole head of a request.
constexpr net::Duration requestLimit = std::chrono::seconds(5);
/// An answer is sent in pieces of this size, and the caller has this long to take each.
constexpr qsizetype pieceBytes = qsizetype{64} * 1024;
constexpr net::Duration pieceLimit = std::chrono::seconds(20);

class Responder : public QObject {
public:
    using Answer = std::function<Reply(const Request&, const QHostAddress& peer)>;

    Responder(Limits limits, Answer answer) : _limits(limits), _answer(std::move(answer)) {}
    ~Responder() override;

    /// Becomes the socket's parent. Limits are counted by `origin`.
    void take(QTcpSocket* socket, const QString& origin = {});

private:
    struct Caller {
        QTcpSocket* socket = nullptr;
        QString origin;
        std::optional<net::Alarm> deadline = std::nullopt;
        /// Set once the request has been answered.
        std::optional<QByteArray> body = std::nullopt;
        qsizetype sent = 0;
    };
    using Position = std::list<Caller>::iterator;

    void makeRoom(const QString& origin);
    void read(Position caller);
    void respond(Position caller, const Response& response, bool withBody = true);
    void sendPiece(Position caller);
    void drop(Position caller);
    void forget(Position caller);

    const Limits _limits;
    const Answer _answer;
    /// The one that has gone longest without progress comes first.
    std::list<Caller> _callers;
};

} // namespace conquer::http
