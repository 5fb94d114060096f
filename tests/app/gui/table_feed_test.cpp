#include "app/gui/party/table_feed.h"
#include "engine/catalog.h"
#include "tests/support/suite.h"
#include "tests/support/wait.h"

namespace table_feed_test {

using namespace conquer;
using namespace conquer::gui;

/// Each table takes it `cost` to show.
struct BigScreen {
    std::chrono::nanoseconds cost = TableFeed::allowance;
    QList<int> shown;
    TableFeed feed{[this](int table, const net::Update& /*update*/) {
        shown.append(table);
        const QDeadlineTimer done(cost, Qt::PreciseTimer);
        while (!done.hasExpired()) {
        }
    }};

    void add(const QList<int>& tables) {
        for (const int table : tables) {
            feed.add(table, {});
        }
    }
};

class TableFeedTest : public QObject {
    Q_OBJECT

private slots:
    void whatDoesNotFitAFrameFollowsInOrder() {
        BigScreen screen;
        screen.add({2, 0, 2, 1});
        QCOMPARE(screen.shown, QList{2});
        QVERIFY(test::eventually([&] { return screen.shown.size() == 4; }));
        QCOMPARE(screen.shown, (QList{2, 0, 2, 1}));
    }

    void flushingLeavesNothingWaiting() {
        BigScreen screen;
        screen.add({0, 1, 2});
        screen.feed.flush();
        QCOMPARE(screen.shown, (QList{0, 1, 2}));
    }

    void aGameInRealTimeDoesNotWait() {
        BigScreen screen;
        screen.add({0, 1});
        net::Update update;
        update.game = *findGame(catalog(), "arena");
        screen.feed.add(2, update);
        QCOMPARE(screen.shown, (QList{0, 1, 2}));
    }

    void aSlowScreenCatchesUpInOneFrame() {
        BigScreen screen;
        screen.add({0, 1, 2, 3});
        screen.cost = TableFeed::longestWait;
        QVERIFY(test::eventually([&] { return screen.shown.size() > 1; }));
        QCOMPARE(screen.shown, (QList{0, 1, 2, 3}));
    }
};

const bool added = test::addSuite<TableFeedTest>();

} // namespace table_feed_test

#include "table_feed_test.moc"
