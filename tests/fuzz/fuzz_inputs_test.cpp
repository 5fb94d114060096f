// Replays what the fuzzer starts from, and each input with which it has found a fault.
#include "tests/fuzz/target.h"
#include "tests/support/files.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

#include <QDirIterator>

namespace fuzz_inputs_test {

using namespace conquer;
using namespace conquer::fuzz;

class FuzzInputsTest : public QObject {
    Q_OBJECT

private slots:
    void everySeedIsAccepted() {
        for (const Target& target : targets()) {
            const QList<QByteArray> seeds = target.seeds();
            QVERIFY2(!seeds.isEmpty(), target.name.c_str());
            for (const QByteArray& seed : seeds) {
                QVERIFY2(target.read(seed), (target.name.c_str() + (" " + seed.toHex())).data());
            }
            QVERIFY2(!target.read({}), target.name.c_str());
        }
    }

    void aSavedInputDoesNoHarm_data() {
        QTest::addColumn<QString>("path");
        const QDir inputs(test::sourcePath("tests/fuzz/inputs"));
        for (QDirIterator files(inputs.path(), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString path = files.next();
            QTest::newRow(qPrintable(inputs.relativeFilePath(path))) << path;
        }
    }

    void aSavedInputDoesNoHarm() {
        QFETCH(QString, path);
        const std::string name = QFileInfo(path).dir().dirName().toStdString();
        const auto target = std::find_if(targets().begin(), targets().end(),
                                         [&](const Target& each) { return each.name == name; });
        QVERIFY(target != targets().end());
        QVERIFY_THROWS_NO_EXCEPTION(target->read(test::bytesOf(path)));
    }
};

const bool added = test::addSuite<FuzzInputsTest>();

} // namespace fuzz_inputs_test

#include "fuzz_inputs_test.moc"
