// How requests are read, and how long a caller may take over a download.
#include "net/http/responder.h"
#include "net/lan/tcp_listener.h"
#include "tests/support/suite.h"
#include "tests/support/wait.h"

#include <QTcpSocket>

#include <array>

namespace http_test {

using namespace conquer;
using namespace conquer::test;
using namespace std::chrono_literals;

/// Time stands still unless the test passes it. /large is more than a system holds for a caller.
struct Site {
    net::VirtualTime time;
    const QByteArray large = QByteArray(qsizetype{16} << 20, 'x');
    http::Responder responder;
    QTcpServer server;
    QString origin;
    int answered = 0;

    explicit Site(http::Limits limits = {})
        : responder(limits, [this](const http::Request& request, const QHostAddress& /*peer*/) {
              ++answered;
              return http::Response{"200 OK", request.path == "/large" ? large : "small"};
          }) {
        net::acceptAll(server, [this](QTcpSocket* socket) { responder.take(socket, origin); });
        server.listen(QHostAddress::LocalHost);
    }

    /// The caller reads next to nothing, until `restOf`.
    [[nodiscard]] bool isAsked(QTcpSocket& caller, const QByteArray& path) {
        const int before = answered;
        caller.setReadBufferSize(1);
        caller.connectToHost(QHostAddress::LocalHost, server.serverPort());
        caller.write("GET " + path + " HTTP/1.1\r\n\r\n");
        return eventually([&] { return answered > before && caller.bytesAvailable() > 0; });
    }

    bool getsAll(QTcpSocket& caller) const {
        caller.setReadBufferSize(0);
        return eventually([&] { return caller.state() == QAbstractSocket::UnconnectedState; }) &&
               caller.readAll().endsWith("\r\n\r\n" + large);
    }
};

class HttpTest : public QObject {
    Q_OBJECT

private slots:
    void headersAreFoundWhateverTheirCaseAndRepeatsAreJoined() {
        const QByteArray head = "GET /a?b HTTP/1.1\r\nHOST:  x \r\nVia: A, b\nvia: c\r\n\r\n";
        QCOMPARE(http::headLength(head + "more"), head.size());
        QCOMPARE(http::headLength(head.chopped(1)), std::nullopt);
        const http::Request request = http::parseRequest(head).value();
        QCOMPARE(request.path, "/a");
        QCOMPARE(request.header("host"), "x");
        QCOMPARE(request.list("via"), (QByteArrayList{"a", "b", "c"}));
    }

    void aMalformedHeadIsRefused() {
        for (const char* head :
             {"GET /", "GET  / HTTP/1.1", "GET http://x/ HTTP/1.1", "GET / HTTP/2",
              "GET /\x80 HTTP/1.1", "GET / HTTP/1.1\r\nHost", "GET / HTTP/1.1\r\nHost : x",
              "GET / HTTP/1.1\r\n folded: x", "GET / HTTP/1.1\r\nHost: x\rOrigin: y"}) {
            QVERIFY2(!http::parseRequest(QByteArray(head) + "\r\n\r\n"), head);
        }
    }

    void aCallerWhoStopsReadingIsHungUpOnAfterTwentySeconds() {
        Site site;
        std::array<QTcpSocket, 2> callers;
        for (QTcpSocket& caller : callers) {
            QVERIFY(site.isAsked(caller, "/large"));
        }
        site.time.pass(http::pieceLimit - 1ms);
        QVERIFY(site.getsAll(callers[0]));
        site.time.pass(http::pieceLimit);
        QVERIFY(!site.getsAll(callers[1]));
    }

    void oneAddressPushesOutOnlyItsOwnCallers() {
        Site site({.callers = 3, .callersPerOrigin = 2});
        std::array<QTcpSocket, 4> callers;
        for (QTcpSocket& caller : callers) {
            site.origin = &caller == callers.data() ? "a phone" : "a hog";
            QVERIFY(site.isAsked(caller, "/large"));
        }
        QCOMPARE(std::ranges::count_if(callers,
                                       [&](QTcpSocket& caller) {
                                           return &caller != callers.data() && site.getsAll(caller);
                                       }),
                 2);
        QVERIFY(site.getsAll(callers[0]));
    }
};

const bool added = addSuite<HttpTest>();

} // namespace http_test

#include "http_test.moc"
