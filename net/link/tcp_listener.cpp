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

void TcpListener::retryUdp() {
    if (isListening() && !_udp->isBound()) {
        _udp->bind(_server.serverPort());
    }
}

Result<quint16> TcpListener::listen(std::optional<quint16> port) {
    const quint16 wanted = port.value_or(usualPort);
    _server.close();
    if (_server.listen(QHostAddress::Any, wanted) || (!port && _server.listen())) {
        // If it is taken, TCP alone will do.
        _udp->bind(_server.serverPort());
        return _server.serverPort();
    }
    if (_server.serverError() == QAbstractSocket::AddressInUseError) {
        return because("Port %1 is already in use. Close the program that has it, or pick another.",
                       wanted);
    }
    return because("Port %1 cannot be opened: %2.", wanted, _server.errorString().toStdString());
}

} // namespace conquer::net
