// Names as the window shows them, whatever they hold and whichever fonts are installed.
#include "app/gui/common/wording.h"
#include "app/gui/skin/skin_files.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace wording_test {

using namespace conquer;
using namespace conquer::gui;

/// Unicode has put nothing in this plane, so no font has these.
const std::string oneBox = "\U00050001";
const std::string otherBox = "\U00050002";

class WordingTest : public QObject {
    Q_OBJECT

private slots:
    void aNameThatTheFontsCanDrawIsShownAsItIs() {
        for (const std::string name : {"Zoë", "Жанна", "Ελένη", "Z\u200doe\u0301"}) {
            QCOMPARE(shownName(name), QString::fromStdString(name));
        }
        QCOMPARE(initialOf("жанна"), "Ж");
    }

    void namesOfEmptyBoxesAreToldApartByATagThatComesFirst() {
        static const QRegularExpression tag("^#[A-Z]\\d{3}\u00a0");
        QSet<QString> tags;
        for (const std::string& name :
             {oneBox + otherBox, otherBox + oneBox, "Kit " + oneBox, "Kit " + otherBox}) {
            const QString found = tag.match(shownName(name)).captured();
            QCOMPARE(shownName(name), found + QString::fromStdString(name));
            QCOMPARE(initialOf(name), name.starts_with("Kit") ? "K" : found.mid(1, 1));
            tags.insert(found);
        }
        QCOMPARE(tags.size(), 4);
    }

    /// The second arg() would look inside what the first put in. Words.fill does not.
    void noScreenChainsArgExceptAfterARowOrColumnNumber() {
        static const QRegularExpression chain(R"(\.arg(\((?:[^()\n]|(?1))*\))(?<! \+ 1\))\.arg\()");
        int files = 0;
        for (QDirIterator qml(QString(builtInQml), {"*.qml"}, QDir::Files,
                              QDirIterator::Subdirectories);
             qml.hasNext(); ++files) {
            QFile file(qml.next());
            QVERIFY(file.open(QIODevice::ReadOnly));
            const QString found = chain.match(QString::fromUtf8(file.readAll())).captured();
            QVERIFY2(found.isEmpty(), qPrintable(file.fileName() + " needs Words.fill: " + found));
        }
        QVERIFY(files > 100);
    }
};

const bool added = test::addSuite<WordingTest>();

} // namespace wording_test

#include "wording_test.moc"
