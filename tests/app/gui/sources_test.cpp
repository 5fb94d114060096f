// What each source of a GameModel's updates takes from the system, under a threaded executor.
#include "app/gui/gallery/sample_match.h"
#include "app/gui/history/replay_model.h"
#include "app/gui/script/rehearsal.h"
#include "tests/app/gui/running_app.h"
#include "tests/support/own_process.h"
#include "tests/support/suite.h"
#include "tests/support/wait.h"

#include <QTemporaryDir>

namespace sources_test {

using namespace conquer;
using namespace conquer::gui;
using test::eventually;

/// Counts the threads and sockets that have appeared since it was made, at every `look`.
class Watch {
public:
    void look() {
        _newThreads += test::ownThreads() - _threads;
        _newSockets += test::ownSockets() - _sockets;
    }

    /// Looks again and again until the condition holds.
    bool until(const std::function<bool()>& condition) {
        return eventually([&] {
            look();
            return condition();
        });
    }

    qsizetype threads() const { return _newThreads.size(); }
    qsizetype sockets() const { return _newSockets.size(); }

private:
    const QSet<QString> _threads = test::ownThreads();
    const QSet<QString> _sockets = test::ownSockets();
    QSet<QString> _newThreads;
    QSet<QString> _newSockets;
};

class SourcesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        if (test::ownThreads().isEmpty()) {
            QSKIP("This system does not list a process's threads.");
        }
    }

    void aLessonStartsNoThreadAndOpensNoSocket() {
        Watch watch;
        Rehearsal lesson;
        // The screens do this to whichever model they are given.
        lesson.nearby()->setLooking(true);
        lesson.stage({{"game", "dots"},
                      {"names", QStringList{"Ann", "Bot"}},
                      {"bots", QStringList{"hard"}},
                      {"script", QStringList{"wait 5000"}}});
        QVERIFY(watch.until([&] { return lesson.isSettled(); }));
        QVERIFY(lesson.player(1)->score() > 0);
        lesson.type("resign");
        QVERIFY(watch.until([&] { return lesson.phase() == GameModel::Over; }));
        QCOMPARE(watch.threads(), 0);
        QCOMPARE(watch.sockets(), 0);
    }

    void aReplayStartsNoThreadAndOpensNoSocket() {
        const QTemporaryDir folder;
        test::RunningApp app(folder.path());
        // The app's store has a worker, as it has from the first screen on. A replay is read by it.
        app.archive()->store().run([](store::Database& database) {
            writeProgress(database, std::nullopt, true,
                          playOut({"tictactoe", {"Ann", "Ben"}, {Level::Hard, Level::Easy}}));
        });

        Watch watch;
        ReplayModel replay;
        replay.nearby()->setLooking(true);
        replay.setProperty("archive", QVariant::fromValue(app.archive()));
        replay.openMatch("1");
        QVERIFY(watch.until([&] { return replay.isLoaded(); }));
        replay.seek(replay.length() - 1);
        replay.setPlaying(true);
        QVERIFY(watch.until([&] { return replay.phase() == GameModel::Over; }));
        replay.playAgain();
        replay.leave();
        watch.look();
        QCOMPARE(watch.threads(), 0);
        QCOMPARE(watch.sockets(), 0);
    }

    /// It shows that the two tests above would notice.
    void aHostedRoomTakesAThreadAndSockets() {
        Watch watch;
        GameModel game;
        game.host("dots", "Ann", 1, {}, {}, 0);
        QVERIFY(watch.until([&] { return game.phase() == GameModel::Gathering; }));
        QVERIFY(watch.threads() > 0 && watch.sockets() > 0);
    }
};

const bool added = test::addSuite<SourcesTest>();

} // namespace sources_test

#include "sources_test.moc"
