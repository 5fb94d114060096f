#include "net/lan/tcp_listener.h"

#include "net/lan/tcp_link.h"

#include <QNetworkProxy>
#include <QPointer>
#include <QTcpSocket>
#include <QTimer>

namespace conquer::net {

void acceptAll(QTcpServer& server, std::function<void(QTcpSocket*)> take) {
    server.setProxy(QNetworkProxy::NoProxy);
    QObject::connect(&server, &QTcpServer::newConnection, &server,
                     [&server, take = std::move(take)] {
                         while (QTcpSocket* socket = server.nextPendingConnection()) {
                             take(socket);
                         }
                     });
    // Qt stops accepting after an error, such as running out of file descriptors.
    QObject::connect(&server, &QTcpServer::acceptError, &server, [&server] {
        QTimer::singleShot(500ms, &server, [&server] {
            if (server.isListening()) {
                server.resumeAccepting();
            }
        });
    });
}

TcpListener::TcpListener(PageServer::Admit admit, PageOptions page)
    : _pages(std::move(page), admit) {
    _server.setListenBacklogSize(maxHandshakes);
    acceptAll(_server, [this, admit = std::move(admit)](QTcpSocket* socket) {
        // The link may outlast the listener.
        const auto takeHttp = [pages = QPointer(&_pages)](QTcpSocket* browser) {
            if (pages) {
                pages->take(browser);
            }
        };
        admit(std::make_unique<TcpLink>(socket, _udp, takeHttp));
    });
}

void TcpListener::retryUdp() {
    if (isListening() && !_udp->isBound()) {
        _udp->bind(_server.serverPort(), _server.serverAddress());
    }
}

Result<quint16> TcpListener::listen(std::optional<quint16> port, const QHostAddress& address) {
    const quint16 wanted = port.value_or(usualPort);
    _server.close();
    if (_server.listen(address, wanted) || (!port && _server.listen(address))) {
        // If it is taken, TCP alone will do.
        _udp->bind(_server.serverPort(), address);
        return _server.serverPort();
    }
    if (_server.serverError() == QAbstractSocket::AddressInUseError) {
        return because("Port %1 is already in use. Close the program that has it, or pick another.",
                       wanted);
    }
    return because("Port %1 cannot be opened: %2.", wanted, _server.errorString().toStdString());
}

} // namespace conquer::net
