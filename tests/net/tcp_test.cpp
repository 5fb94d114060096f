// What can go wrong between two machines, on loopback.
#include "engine/dots/game.h"
#include "net/link/tcp_link.h"
#include "net/link/tcp_listener.h"
#include "tests/net/visitor.h"
#include "tests/support/suite.h"

#include <QSignalSpy>
#include <QTcpSocket>

using namespace conquer;
using namespace conquer::net;
using test::eventually;
using test::Visitor;

namespace {

// A message is promised within 5 s. The limit is checked here, and the tests only wait for it.
static_assert(silenceLimit + heartbeat < std::chrono::seconds(5));

std::unique_ptr<Link> dial(quint16 port, const QString& host = "127.0.0.1") {
    return std::make_unique<TcpLink>(Address{host, port});
}

QByteArray packet(int number, const QByteArray& body) {
    return frame(QByteArray::fromHex("01000000") + static_cast<char>(number) + QByteArray(4, '\0') +
                 body);
}

struct Host {
    Room room{test::planOf(dots::game(), 2), Room::Reach::Open};
    TcpListener listener{[this](std::unique_ptr<Link> link) { room.admit(std::move(link)); }};
    quint16 port = *listener.listen(0);
    Visitor ann{room, {{"Ann"}}};
};

class TcpTest : public QObject {
    Q_OBJECT

private slots:
    void aGuestPlaysAndHasALatency() {
        Host host;
        Visitor ben(dial(host.port), {{"Ben"}});
        QVERIFY(ben.reaches(Phase::Playing));
        QVERIFY(
            eventually([&] { return ben.ask(Sync{}).empty() && ben.last.roundTrip.count() > 0; }));
        host.room.close(because("The host has left."));
        QVERIFY(eventually([&] { return ben.ending == "The host has left."; }));
    }

    void aPortInUseIsNamed() {
        const Host host;
        TcpListener second({});
        QVERIFY(spell(second.listen(host.port).reason())
                    .starts_with("Port " + std::to_string(host.port) + " is already in use"));
    }

    void aRefusedConnectionIsNamed() {
        const quint16 closed = Host().port;
        const Visitor ben(dial(closed), {{"Ben"}});
        QVERIFY(eventually([&] { return ben.ending.starts_with("Kit refused the connection"); }));
    }

    void aWrongAddressIsNamed() {
        if (!qEnvironmentVariableIsSet("CONQUER_PRIVATE_NETWORK")) {
            QSKIP("Outside a private network this would send to a real one.");
        }
        const Visitor unrouted(dial(1, "192.0.2.1"), {{"Ben"}});
        const Visitor unknown(dial(1, "nobody.invalid"), {{"Ben"}});
        QVERIFY(eventually([&] { return unrouted.ending.starts_with("Kit can't be reached"); }));
        QVERIFY(eventually([&] { return unknown.ending.starts_with("No device called"); }));
    }

    void aSilentHostAndAHostThatIsNotOursAreNamed() {
        QTcpServer silent;
        QTcpServer web;
        QVERIFY(silent.listen(QHostAddress::LocalHost) && web.listen(QHostAddress::LocalHost));
        connect(&web, &QTcpServer::newConnection, &web,
                [&] { web.nextPendingConnection()->write("HTTP/1.1 400\r\n"); });
        const Visitor ben(dial(silent.serverPort()), {{"Ben"}});
        const Visitor cat(dial(web.serverPort()), {{"Cat"}});
        QVERIFY(eventually(
            [&] { return cat.ending.starts_with("Kit sent something that is not a game"); }));
        QVERIFY(eventually([&] { return ben.ending.starts_with("Kit didn't answer"); }));
    }

    void anOpponentWhoFallsSilentForfeits() {
        Host host;
        QTcpSocket ben;
        ben.connectToHost(QHostAddress::LocalHost, host.port);
        ben.write(packet(1, encode(Hello{.names = {"Ben"}})));
        QVERIFY(host.ann.reaches(Phase::Over));
        QCOMPARE(host.ann.table().ending->winner, 0);
        QCOMPARE(spell(host.ann.table().ending->why), "The connection to Ben was lost.");
    }

    void aMalformedMessageEndsThatConnectionAndNothingElse_data() {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray hello = packet(1, encode(Hello{}));
        QTest::newRow("nothing at all") << QByteArray();
        QTest::newRow("not ours") << QByteArray("GET / HTTP/1.1\r\n\r\n");
        QTest::newRow("an empty frame") << frame({});
        QTest::newRow("not CBOR") << packet(1, "\xff\xff");
        QTest::newRow("no hello") << packet(1, encode(Resync{}));
        QTest::newRow("two hellos") << hello + packet(2, encode(Hello{}));
        QTest::newRow("news") << hello + packet(2, encode(News{}));
        QTest::newRow("not an action")
            << hello + packet(2, encode(Request{{}, toValue(Wish(Act{{true}}))}));
        QTest::newRow("two seats") << packet(1, encode(Hello{.names = {"A", "B"}}));
        QTest::newRow("another protocol") << packet(1, encode(Hello{.protocol = 2, .names = {}}));
    }

    void aMalformedMessageEndsThatConnectionAndNothingElse() {
        QFETCH(QByteArray, bytes);
        Host host;
        Visitor ben(dial(host.port), {{"Ben"}});
        QVERIFY(ben.reaches(Phase::Playing));
        QTcpSocket stranger;
        QSignalSpy closed(&stranger, &QTcpSocket::disconnected);
        stranger.connectToHost(QHostAddress::LocalHost, host.port);
        stranger.write(bytes);
        QVERIFY(eventually([&] { return closed.count() == 1; }));
        QCOMPARE(ben.type("down 0 0"), "");
        QCOMPARE(host.ann.type("down 1 1"), "");
    }
};

const bool added = test::addSuite<TcpTest>();

} // namespace

#include "tcp_test.moc"
