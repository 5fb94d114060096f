#include "app/gui/gallery/sample_rooms.h"
#include "app/gui/match/game_model.h"
#include "app/gui/room/room_filter.h"
#include "app/gui/room/server_probe.h"
#include "engine/pyramid/state.h"
#include "tests/app/gui/cheap_deck.h"
#include "tests/app/gui/running_app.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/support/wait.h"

#include <QAbstractItemModelTester>
#include <QTcpServer>

namespace server_models_test {

using namespace conquer;
using namespace conquer::gui;
using test::eventually;
using test::Program;

class ServerModelsTest : public QObject {
    Q_OBJECT

private slots:
    void aBusyServerDoesNotBuryARoomNearby() {
        GameModel game;
        RoomFilter mixed;
        RoomFilter own;
        const QAbstractItemModelTester tester(&mixed);
        mixed.setNearby(game.nearby());
        own.setNearby(game.nearby());
        own.setServerId("club.example:27460");
        const QList<net::FoundRoom> samples = sampleFarRooms("dots");
        QList<net::FoundRoom> rooms;
        for (int number = 0; number < 20; ++number) {
            rooms.emplace_back(samples[1]).address.room = QString::number(number);
        }
        rooms.append(samples[0]);
        game.nearby()->show(rooms);
        QCOMPARE(mixed.rowCount(), RoomFilter::few + 1);
        QCOMPARE(own.rowCount(), 20);

        game.nearby()->show(rooms.mid(3));
        QVERIFY(eventually([&] { return own.rowCount() == 17; }));
        QCOMPARE(mixed.rowCount(), RoomFilter::few + 1);
    }

    void aServerThatHasMovedIsStillOneServer() {
        const QTemporaryDir folder;
        test::RunningApp app(folder.path());
        client::Profile& profile = app.profile();
        ServerList& servers = *app.game()->servers();
        const QAbstractItemModelTester tester(&servers);
        net::Address address = sampleServers().front().address;
        QVERIFY(!profile.replaceServer({address, "Club"}));
        address.host = "elsewhere.example";
        QVERIFY(!profile.pinServer({address, {}}, true));
        QVERIFY(profile.servers().find(address));
        QCOMPARE(servers.rowCount(), 1);
        QVERIFY(!profile.replaceServer({address, {}}));
        QCOMPARE(servers.rowCount(), 1);
        QCOMPARE(servers.get("elsewhere.example:27460")["name"], "Club");
    }

    void aServerThatSaysNothingHoldsNobodyUp() {
        QTcpServer mute;
        QVERIFY(mute.listen(QHostAddress::LocalHost));
        GameModel game;
        ServerProbe probe;
        probe.setProperty("servers", QVariant::fromValue(game.servers()));
        for (int round = 0; round < 20; ++round) {
            probe.add("127.0.0.1:" + QString::number(mute.serverPort()));
            QVERIFY(probe.isAsking());
        }
        QVERIFY(eventually([&] { return mute.hasPendingConnections(); }));
        probe.cancel();
        QVERIFY(!probe.isAsking());
        QCOMPARE(probe.problem(), "");
    }

    void eachPlayerInTheQueueBringsTheirOwnChampionAndDeck() {
        Program server("--listen 127.0.0.1 --port 0 --json", "conquer-server");
        const QString invite = server.await("listening")["invite"].toString();
        GameModel ann;
        GameModel ben;
        ann.belongings()->bring("deck", test::cheapDeck("Khef"));
        ben.belongings()->bring("deck", test::cheapDeck("Tamut"));
        for (GameModel* player : {&ann, &ben}) {
            QCOMPARE(player->servers()->choose(invite), "");
            player->queue("pyramid", "Sam", {});
        }
        QVERIFY(eventually([&] { return ben.phase() == GameModel::Playing; }));
        const auto& sides = ben.shown()->as<pyramid::State>().sides;
        QCOMPARE(sides.at(ben.me()->seat()).champion.name, "Tamut");
        QCOMPARE(sides.at(1 - ben.me()->seat()).champion.name, "Khef");
    }
};

const bool added = test::addSuite<ServerModelsTest>();

} // namespace server_models_test

#include "server_models_test.moc"
