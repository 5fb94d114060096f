// The server's event loop, on a thread of its own.
#include "net/server/epoll_dispatcher.h"
#include "tests/support/suite.h"
#include "tests/support/wait.h"

#include <QSemaphore>
#include <QTcpServer>
#include <QTcpSocket>
#include <QThread>
#include <QTimer>

#include <atomic>

namespace dispatcher_test {

using namespace conquer;
using test::eventually;

struct Loop {
    Loop() {
        if (QAbstractEventDispatcher* dispatcher = net::makeEpollDispatcher()) {
            thread.setEventDispatcher(dispatcher);
        }
        root->moveToThread(&thread);
        QObject::connect(&thread, &QThread::finished, root, &QObject::deleteLater);
        thread.start();
    }
    Loop(const Loop&) = delete;
    ~Loop() {
        thread.quit();
        thread.wait();
    }

    void run(const std::function<void()>& work) const {
        QMetaObject::invokeMethod(root, work, Qt::BlockingQueuedConnection);
    }

    QThread thread;
    QObject* root = new QObject;
};

class DispatcherTest : public QObject {
    Q_OBJECT

private slots:
    void aTimerRepeatsUntilItIsStoppedAndMayStopAnother() {
        std::atomic<int> rings = 0;
        std::atomic<bool> hasOtherRung = false;
        std::atomic<bool> isDone = false;
        const Loop loop;
        loop.run([&] {
            auto* first = new QTimer(loop.root);
            auto* other = new QTimer(loop.root);
            connect(other, &QTimer::timeout, other, [&] { hasOtherRung = rings > 0; });
            connect(first, &QTimer::timeout, first, [&, first, other] {
                other->stop();
                if (++rings == 3) {
                    first->stop();
                    QTimer::singleShot(20, first, [&] { isDone = true; });
                }
            });
            first->start(0);
            other->start(0);
        });
        QVERIFY(eventually([&] { return isDone.load(); }));
        QCOMPARE(rings.load(), 3);
        QVERIFY(!hasOtherRung);
    }

    void moreSocketsThanFitOneTurnAreAllServedAndMayBeDeletedWhileReady() {
        constexpr int count = 100;
        // More than the system takes at once, so that each has to wait until it can write.
        const QByteArray reply(300'000, 'x');
        std::atomic<int> deleted = 0;
        quint16 port = 0;
        const Loop loop;
        loop.run([&] {
            auto* server = new QTcpServer(loop.root);
            server->setListenBacklogSize(count);
            server->listen(QHostAddress::LocalHost);
            port = server->serverPort();
            connect(server, &QTcpServer::newConnection, server, [&, server] {
                QTcpSocket* socket = server->nextPendingConnection();
                socket->setSocketOption(QAbstractSocket::SendBufferSizeSocketOption, 64 * 1024);
                socket->write(reply);
                connect(socket, &QObject::destroyed, [&] { ++deleted; });
                connect(socket, &QTcpSocket::readyRead, server, [server, socket] {
                    QList<QTcpSocket*> others = server->findChildren<QTcpSocket*>();
                    others.removeOne(socket);
                    qDeleteAll(others);
                    socket->deleteLater();
                });
            });
        });
        std::array<QTcpSocket, count> callers;
        for (QTcpSocket& caller : callers) {
            caller.connectToHost(QHostAddress::LocalHost, port);
        }
        for (const QTcpSocket& caller : callers) {
            QVERIFY(eventually([&] { return caller.bytesAvailable() == reply.size(); }));
        }
        // The loop is held meanwhile, so that it finds them all ready at once.
        QSemaphore written;
        QMetaObject::invokeMethod(loop.root, [&] { written.acquire(); });
        for (QTcpSocket& caller : callers) {
            caller.write("bye");
            caller.flush();
        }
        written.release();
        QVERIFY(eventually([&] { return deleted == count; }));
    }
};

const bool added = test::addSuite<DispatcherTest>();

} // namespace dispatcher_test

#include "dispatcher_test.moc"
