#include "app/gui/bubbles/bubbles_draft.h"
#include "app/gui/bubbles/bubbles_trial.h"
#include "tests/support/suite.h"
#include "tests/support/wait.h"

namespace bubbles_draft_test {

using namespace conquer;
using namespace conquer::gui;
using test::eventually;

/// The rows that hold anything, joined by "/".
QString rowsOf(const BubblesDraft& draft) {
    QStringList rows;
    for (QString line : draft.text().split(u'\n', Qt::SkipEmptyParts)) {
        if (!line.contains(u':')) {
            rows << line.remove(u' ');
        }
    }
    return rows.join(u'/');
}

void tap(BubblesDraft& draft, int index) {
    draft.press(draft.centreOf(index), false);
    draft.finish();
}

class BubblesDraftTest : public QObject {
    Q_OBJECT

private slots:
    void aFastStrokeSkipsNoCellAndIsOneStep() {
        BubblesDraft draft;
        draft.open("........\n", "");
        draft.setProperty("brush", 2);
        draft.press(draft.centreOf(1), false);
        draft.drag(draft.centreOf(3));
        draft.drag(draft.centreOf(6));
        draft.finish();
        tap(draft, 12);
        QCOMPARE(rowsOf(draft), ".GGGGGG./G......");
        draft.undo();
        QCOMPARE(rowsOf(draft), ".GGGGGG.");
        draft.undo();
        QVERIFY(!draft.canUndo() && !draft.isEdited());
        draft.redo();
        QCOMPARE(rowsOf(draft), ".GGGGGG.");
    }

    void theLastThousandStepsCanBeUndone() {
        BubblesDraft draft;
        draft.open("........\n", "");
        for (int step = 0; step <= 1000; ++step) {
            draft.setProperty("brush", 1 + (step % 2));
            tap(draft, 0);
        }
        int undone = 0;
        for (; draft.canUndo(); ++undone) {
            draft.undo();
        }
        QCOMPARE(undone, 1000);
        QCOMPARE(rowsOf(draft), "R.......");
    }

    void aPastedLevelMayBeAMillionCharacters() {
        BubblesDraft draft;
        const QString full = QString("GG......\n// ").leftJustified(1'000'000, u'x');
        QCOMPARE(draft.paste(full + u'x'), "That is too long to be a level.");
        QVERIFY(!draft.isEdited());
        QCOMPARE(draft.paste(full), "");
        QCOMPARE(rowsOf(draft), "GG......");
    }

    void withNoBrushATapCyclesThroughEveryKind() {
        BubblesDraft draft;
        QString seen;
        for (int taps = 0; taps < 13; ++taps) {
            tap(draft, 0);
            seen += rowsOf(draft).front();
        }
        QCOMPARE(seen, "RGBYPOCWLXS#.");
    }

    void aLongPressErasesInOneStepUnlessItHasMoved() {
        BubblesDraft draft;
        draft.open("BBB.....\n", "");
        draft.setProperty("brush", 1);
        draft.press(draft.centreOf(0), false);
        QVERIFY(draft.hold());
        draft.finish();
        QCOMPARE(rowsOf(draft), ".BB.....");
        draft.undo();
        QCOMPARE(rowsOf(draft), "BBB.....");
        draft.press(draft.centreOf(0), false);
        draft.drag(draft.centreOf(1));
        QVERIFY(!draft.hold());
        QCOMPARE(rowsOf(draft), "RRB.....");
    }

    void mirrorReflectsTheLeftHalfUnlessItIsEmpty() {
        BubblesDraft draft;
        draft.open("RG.....B\nY..X...\n", "");
        draft.mirror();
        QCOMPARE(rowsOf(draft), "RG....GR/Y..X..Y");
        draft.open("......GB\n", "");
        draft.mirror();
        QCOMPARE(rowsOf(draft), "BG....GB");
    }

    void wideningKeepsThePictureInTheMiddleAndNarrowingCanBeUndone() {
        BubblesDraft draft;
        draft.open("obstacles: standard\nRGBYYBGR\n", "");
        for (int columns = 9; columns <= 12; ++columns) {
            draft.setColumns(columns);
        }
        QCOMPARE(rowsOf(draft), "..RGBYYBGR..");
        QVERIFY(draft.text().contains("obstacles: standard"));
        draft.open("obstacles: x=11.5 y=17\nRRGGGGGGGGRR\n", "");
        const QString wide = draft.text();
        draft.setColumns(8);
        QCOMPARE(rowsOf(draft), "GGGGGGGG");
        QVERIFY(bubbles::readLevel(draft.text().toStdString()));
        draft.undo();
        QCOMPARE(draft.text(), wide);
    }

    void bubblesThatHangFromNothingAreMarked() {
        BubblesDraft draft;
        draft.open("R.......\nR..G...\n", "");
        QCOMPARE(draft.loose(), QList<int>{15});
        tap(draft, 3);
        QVERIFY(draft.loose().isEmpty());
    }

    void editsKeepTheQueueAndTheTipAndUndoKeepsTheName() {
        BubblesDraft draft;
        draft.open("name: Old\ntip: Go left.\nqueue: RB\nRR......\n", "");
        draft.setShots(5000);
        draft.setName("New");
        draft.clear();
        draft.undo();
        QVERIFY(draft.text().startsWith("name: New\ntip: Go left.\nshots: 999\nqueue: RB\nR R"));
    }

    void aBadPasteNamesItsLineAndChangesNothing() {
        BubblesDraft draft;
        draft.open("RR......\n", "");
        QVERIFY(draft.paste("GG......\nGG?....\n").startsWith("Line 2"));
        QVERIFY(!draft.isEdited() && !draft.canUndo());
        QCOMPARE(draft.paste("name: Theirs\r\ngg......\r\n"), "");
        QCOMPARE(rowsOf(draft), "GG......");
        QCOMPARE(draft.name(), "");
    }

    void anObstacleStaysInTheFieldAndADragIsOneStep() {
        BubblesDraft draft;
        draft.addObstacle();
        draft.begin();
        draft.moveObstacle({3, 13});
        draft.moveObstacle({40, 90});
        draft.finish();
        draft.tune("length", 99);
        QVERIFY(draft.text().contains("obstacles: x=12 y=17 length=8\n"));
        QCOMPARE(draft.obstacleAt({9, 17.5}, 1), 0);
        QCOMPARE(draft.obstacleAt({6, 17}, 1), -1);
        draft.undo();
        draft.undo();
        draft.undo();
        QCOMPARE(draft.chosen(), -1);
        for (int added = 0; added < 12; ++added) {
            draft.addObstacle();
            draft.addStandardObstacles();
        }
        QVERIFY(!draft.canAddObstacle() && bubbles::readLevel(draft.text().toStdString()));
    }

    void theBotsVerdictIsAboutTheLatestLevel() {
        BubblesTrial trial;
        trial.setLevel("........\n");
        QCOMPARE(trial.verdict(), BubblesTrial::Unplayable);
        trial.setLevel("queue: R\n...RR...\n");
        QVERIFY(eventually([&] { return trial.verdict() == BubblesTrial::Won; }));
        QCOMPARE(trial.shots(), 1);
        trial.setLevel("queue: G\n...GG...\n");
        trial.setLevel("shots: 1\nRGBYRGBY\n");
        QVERIFY(eventually([&] { return trial.verdict() != BubblesTrial::Trying; }));
        QCOMPARE(trial.verdict(), BubblesTrial::Lost);
        QCOMPARE(trial.remaining(), 9);
    }
};

const bool added = test::addSuite<BubblesDraftTest>();

} // namespace bubbles_draft_test

#include "bubbles_draft_test.moc"
