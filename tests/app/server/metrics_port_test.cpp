// The limits of the port for health checks and scrapers.
#include "app/server/metrics_port.h"
#include "tests/support/suite.h"
#include "tests/support/wait.h"

#include <QTcpSocket>

#include <array>

namespace metrics_port_test {

using namespace conquer;
using namespace conquer::test;

/// Time stands still unless the test passes it.
struct Served {
    net::VirtualTime time;
    server::MetricsPort port{[] { return true; }, [] { return QByteArray(); }};
    const quint16 number = *port.listen(QHostAddress::LocalHost, 0);

    /// The system completes the connection before the port has looked at it.
    [[nodiscard]] bool connects(QTcpSocket& caller) const {
        caller.connectToHost(QHostAddress::LocalHost, number);
        return caller.waitForConnected(patience);
    }
};

/// Empty if the caller is hung up on without an answer.
QByteArray statusOf(QTcpSocket& caller, qsizetype requestBytes = 100) {
    caller.write(QByteArray("GET /healthz HTTP/1.1\r\nX: ").leftJustified(requestBytes - 4, 'x') +
                 "\r\n\r\n");
    return eventually([&] { return caller.state() == QAbstractSocket::UnconnectedState; })
               ? caller.readAll().mid(9, 3)
               : "still connected";
}

class MetricsPortTest : public QObject {
    Q_OBJECT

private slots:
    void aRequestMayBeEightKibibytesLong() {
        Served served;
        QTcpSocket under;
        QVERIFY(served.connects(under));
        QCOMPARE(statusOf(under, 8192), "200");
        QTcpSocket over;
        QVERIFY(served.connects(over));
        QCOMPARE(statusOf(over, 8193), "431");
    }

    void aSilentCallerIsHungUpOnAfterFiveSeconds() {
        Served served;
        std::array<QTcpSocket, 3> callers;
        for (QTcpSocket& caller : callers) {
            QVERIFY(served.connects(caller));
        }
        // Callers are accepted in order, so the time of the other two has begun by this answer.
        QCOMPARE(statusOf(callers[2]), "200");
        served.time.pass(std::chrono::milliseconds(4999));
        QCOMPARE(statusOf(callers[1]), "200");
        served.time.pass(std::chrono::milliseconds(1));
        QVERIFY(
            eventually([&] { return callers[0].state() == QAbstractSocket::UnconnectedState; }));
    }

    void aNinthCallerTakesThePlaceOfTheOldest() {
        Served served;
        std::array<QTcpSocket, 9> callers;
        for (QTcpSocket& caller : callers) {
            QVERIFY(served.connects(caller));
        }
        QCOMPARE(statusOf(callers[8]), "200");
        QCOMPARE(statusOf(callers[1]), "200");
        QCOMPARE(statusOf(callers[0]), "");
    }
};

const bool added = addSuite<MetricsPortTest>();

} // namespace metrics_port_test

#include "metrics_port_test.moc"
