// Each game keeps one golden playthrough in playthroughs/GAME.txt. Lines that start with ">" are
// its input, and the rest is what they must cause. After a deliberate change of rules, run this
// suite with CONQUER_REWRITE_PLAYTHROUGHS=1 and read the difference.
#include "tests/support/paths.h"
#include "tests/support/playthrough.h"
#include "tests/support/suite.h"
#include "tests/support/treasure.h"

#include <QFile>

namespace playthrough_test {

using namespace conquer;

class PlaythroughTest : public QObject {
    Q_OBJECT

private slots:
    void everyGamePlaysAsItAlwaysHas() {
        for (const Game* game : treasure::catalogWithTreasure()) {
            QFile file(test::sourcePath("tests/engine/playthroughs/") +
                       QString::fromStdString(game->info().id + ".txt"));
            QVERIFY2(file.open(QIODevice::ReadOnly | QIODevice::Text), qPrintable(file.fileName()));
            const QByteArray golden = file.readAll();
            const QByteArray played =
                QByteArray::fromStdString(test::playThrough(*game, golden.toStdString()));
            if (qEnvironmentVariableIsSet("CONQUER_REWRITE_PLAYTHROUGHS")) {
                file.close();
                QVERIFY(file.open(QIODevice::WriteOnly) && file.write(played) == played.size());
            } else {
                QCOMPARE(played.split('\n'), golden.split('\n'));
            }
            QVERIFY(played.contains("\ndigest "));
        }
    }
};

const bool added = test::addSuite<PlaythroughTest>();

} // namespace playthrough_test

#include "playthrough_test.moc"
