#include "net/link/tcp_listener.h"

#include "net/link/tcp_link.h"

#include <QNetworkProxy>
#include <QTcpSocket>
#include <QTimer>

namespace conquer::net {

TcpListener::TcpListener(std::function<void(std::unique_ptr<Link>)> admit) {
    _server.setProxy(QNetworkProxy::NoProxy);
    _server.setListenBacklogSize(maxHandshakes);
    QObject::connect(&_server, &QTcpServer::newConnection, &_server,
                     [this, admit = std::move(admit)] {
                         while (QTcpSocket* socket = _server.nextPendingConnection()) {
                             admit(std::make_unique<TcpLink>(socket, _udp));
                         }
                     });
    // Qt stops accepting after an error, such as running out of file descriptors.
    QObject::connect(&_server, &QTcpServer::acceptError, &_server, [this] {
        QTimer::singleShot(500ms, &_server, [this] {
            if (isListening()) {
                _server.resumeAccepting();
            }
        });
    });
}

Result<quint16> TcpListener::listen(std::optional<quint16> port) {
    const quint16 wanted = port.value_or(usualPort);
    // A port that may be any should have its UDP side free too. Failing that, TCP alone will do.
    const int attempts = port.value_or(0) == 0 ? 4 : 1;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        _server.close();
        if (_server.listen(QHostAddress::Any, attempt == 0 ? wanted : 0) &&
            _udp->bind(_server.serverPort())) {
            break;
        }
    }
    if (isListening()) {
        return _server.serverPort();
    }
    if (_server.serverError() == QAbstractSocket::AddressInUseError) {
        return because("Port %1 is already in use. Close the program that has it, or pick another.",
                       wanted);
    }
    return because("Port %1 cannot be opened: %2.", wanted, _server.errorString().toStdString());
}

} // namespace conquer::net
