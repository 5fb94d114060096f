#include "app/gui/gallery/sample_rooms.h"
#include "app/gui/match/game_model.h"
#include "app/gui/room/qr_code.h"
#include "app/gui/shell/launch_options.h"
#include "tests/support/paths.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/support/wait.h"

#include <QAbstractItemModelTester>
#include <QPainter>
#include <QSignalSpy>
#include <QStandardPaths>

namespace room_models_test {

using namespace conquer;
using namespace conquer::gui;
using test::eventually;
using test::Program;

QString column(const QAbstractItemModel& model, const QByteArray& role) {
    QStringList values;
    for (int row = 0; row < model.rowCount(); ++row) {
        values.append(model.index(row, 0).data(model.roleNames().key(role)).toString());
    }
    return values.join(u' ');
}

Result<LaunchOptions> parse(const QString& line) {
    return parseLaunchOptions(("conquer " + line).split(u' '));
}

class RoomModelsTest : public QObject {
    Q_OBJECT

private slots:
    void aRoomKeepsItsRowWhateverOrderItIsHeardIn() {
        GameModel game;
        NearbyModel& list = *game.nearby();
        const QAbstractItemModelTester tester(&list);
        const QList<net::FoundRoom> rooms = sampleRooms("dots");
        list.show({rooms[1], rooms[2]});
        const QSignalSpy changes(&list, &NearbyModel::dataChanged);
        list.show({rooms[0], rooms[2], rooms[1]});
        QCOMPARE(column(list, "name"), "Noor Sam Kit");
        QCOMPARE(changes.count(), 0);

        list.show({rooms[0], rooms[2]});
        QCOMPARE(column(list, "gone"), "true false false");
        QVERIFY(eventually([&] { return column(list, "name") == u"Sam Kit"; }));
    }

    void aPersonKeepsTheirRowWhileOthersComeAndGo() {
        AttendeeList list;
        const QAbstractItemModelTester tester(&list);
        const net::Attendee ann{.name = "Ann", .mine = true, .id = 1};
        const net::Attendee ben{.name = "Ben", .id = 2};
        const net::Attendee cy{.name = "Cy", .id = 3};
        net::Lobby lobby;
        lobby.attendees = {ann, cy};
        lobby.watchers = {ben};
        list.show(lobby);
        const QPersistentModelIndex cysRow = list.index(1);
        lobby.attendees = {ann, ben, cy};
        lobby.watchers = {};
        list.show(lobby);
        QCOMPARE(column(list, "name"), "Ann Ben Cy");
        QCOMPARE(cysRow.row(), 2);

        lobby.attendees = {cy, ann};
        list.show(lobby);
        QCOMPARE(column(list, "name"), "Cy Ann");
        QCOMPARE(column(list, "tint"), "1 0");
    }

    void aQrCodeIsTwoColoursAndReadsBackAtAnyScale() {
        QrCode code;
        code.setText(sampleAddress().invite());
        code.setSize(QSizeF(3, 3) * code.modules());
        const QString reader = QStandardPaths::findExecutable("zbarimg");
        const QTemporaryDir folder;
        for (const qreal scale : {1.0, 1.25, 2.0}) {
            QImage image((code.size() * scale).toSize(), QImage::Format_RGB32);
            image.setDevicePixelRatio(scale);
            image.fill(Qt::white);
            QPainter painter(&image);
            code.paint(&painter);
            painter.end();
            QCOMPARE(image.convertToFormat(QImage::Format_Indexed8).colorCount(), 2);
            if (reader.isEmpty()) {
                QSKIP("zbarimg is not installed.");
            }
            QVERIFY(image.save(folder.filePath("code.png")));
            QProcess reading;
            reading.start(reader, {"--quiet", "--raw", "--nodbus", folder.filePath("code.png")});
            QVERIFY(reading.waitForFinished(test::patience));
            QCOMPARE(QString::fromUtf8(reading.readAll().trimmed()), code.text());
        }
        code.setText(QString(10'000, u'x'));
        QCOMPARE(code.modules(), 0);
    }

    void anInviteAsTheOnlyWordJoinsIt() {
        const Result<LaunchOptions> options = parse("conquer://10.0.0.2:4000 --watch --code 12");
        QVERIFY(options && options->watches);
        QCOMPARE(*options->joinAddress, "conquer://10.0.0.2:4000");
        QCOMPARE(options->code, "12");
    }

    void flagsThatMakeNoSenseTogetherAreWrongUsage() {
        for (const char* line :
             {"10.0.0.2", "--watch", "--code 1", "--match chess", "--match dots --code 1",
              "--match dots --bot easy", "--host dots --match dots", "--host dots conquer://a",
              "--join a conquer://b", "--host dots --code=", "--set target=5"}) {
            QVERIFY2(!parse(line), line);
        }
        Program window("--interface no-such-thing", "conquer");
        QCOMPARE(window.finish(), 2);
        QVERIFY(window.errors().contains("no-such-thing"));
    }

    void theWindowWatchesALockedRoomByItsInvite() {
        GameModel host;
        host.host("dots", "Ann", 1, {}, {}, 0, "owl");
        QVERIFY(eventually([&] { return host.phase() == GameModel::Gathering; }));
        const Program window(host.invite() + " --watch --code OWL --name Wim", "conquer");
        const auto& people = *qobject_cast<QAbstractItemModel*>(host.lobby()->people());
        QVERIFY(eventually([&] { return column(people, "name") == u"Ann Wim"; }));
        QCOMPARE(column(people, "watches"), "false true");
    }

    void theQuickMatchScreensPassOnANetworkOfTheirOwn() {
        if (!qEnvironmentVariableIsSet("CONQUER_PRIVATE_NETWORK")) {
            QSKIP("No private network can be made here.");
        }
        QProcess suite;
        suite.setProcessChannelMode(QProcess::ForwardedChannels);
        suite.start(test::sourcePath("tests/rigs/offline"),
                    {test::programPath("conquer-qml-tests"), "-input",
                     test::sourcePath("tests/qml/alone")});
        QVERIFY(suite.waitForFinished(3 * test::patience));
        QCOMPARE(suite.exitStatus(), QProcess::NormalExit);
        QCOMPARE(suite.exitCode(), 0);
    }
};

const bool added = test::addSuite<RoomModelsTest>();

} // namespace room_models_test

#include "room_models_test.moc"
