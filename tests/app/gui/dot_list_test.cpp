#include "app/gui/dots/dot_list.h"
#include "tests/support/suite.h"
#include "tests/support/wait.h"

#include <QSignalSpy>

namespace dot_list_test {

using namespace conquer;
using namespace conquer::gui;
using test::eventually;

/// A list that shows a board, and can clear and refill it as the engine does.
struct Shown {
    dots::State state;
    DotList list;

    explicit Shown(std::string_view rows) {
        state.board = *dots::parseBoard(rows);
        for (dots::Dot& dot : state.board.dots) {
            dot.id = ++state.lastDot;
        }
        list.show(state);
    }

    void clear(const std::vector<dots::Cell>& cells) {
        dots::removeDots(state.board, cells);
        list.show(state);
    }

    void refillWithYellow() {
        for (dots::Dot& dot : state.board.dots) {
            if (dot.isGap()) {
                dot = {.id = ++state.lastDot, .colour = dots::Colour::Yellow};
            }
        }
        list.show(state);
    }

    int read(int row, const char* role) const {
        return list.data(list.index(row), list.roleNames().key(role)).toInt();
    }

    QString board() const {
        QStringList rows(state.board.height, QString(state.board.width, u'.'));
        for (int row = 0; row < list.rowCount({}); ++row) {
            if (read(row, "present") != 0) {
                rows[read(row, "atRow")][read(row, "atColumn")] =
                    QStringLiteral("RGBYPO").at(read(row, "colour"));
            }
        }
        return rows.join(u'/');
    }
};

class DotListTest : public QObject {
    Q_OBJECT

private slots:
    void newDotsTakeTheRowsOfClearedOnesAFrameLater() {
        Shown shown("GBG/RRB");
        const QSignalSpy made(&shown.list, &DotList::rowsInserted);
        const QSignalSpy removed(&shown.list, &DotList::rowsRemoved);
        shown.clear({{0, 1}, {1, 1}});
        shown.refillWithYellow();
        QCOMPARE(shown.board(), "..G/GBB");
        QVERIFY(eventually([&] { return shown.board() == "YYG/GBB"; }));
        QCOMPARE(made.size() + removed.size(), 0);
    }

    void aNewDotEntersFromAboveHoweverOftenItWasKeptWaiting() {
        Shown shown("RG/RB");
        shown.clear({{0, 0}, {0, 1}});
        shown.refillWithYellow();
        shown.list.show(shown.state);
        QVERIFY(eventually([&] { return shown.board() == "YG/YB"; }));
        QCOMPARE(shown.read(0, "entryRow"), shown.read(0, "atRow") - 2);
        QCOMPARE(shown.read(2, "entryRow"), shown.read(2, "atRow") - 2);
    }

    void aRefusedClearGivesItsDotsBackWhereTheyWere() {
        Shown shown("GB/RR");
        const dots::State before = shown.state;
        shown.clear({{0, 1}, {1, 1}});
        shown.list.show(before);
        QVERIFY(eventually([&] { return shown.board() == "GB/RR"; }));
        QCOMPARE(shown.read(2, "entryRow"), 1);
    }
};

const bool added = test::addSuite<DotListTest>();

} // namespace dot_list_test

#include "dot_list_test.moc"
