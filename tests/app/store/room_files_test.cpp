// The files in which an open room is kept.
#include "app/store/room_files.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>

namespace room_files_test {

using namespace conquer;
using namespace conquer::store;

struct Folder {
    QTemporaryDir temporary;
    QString path = temporary.filePath("rooms");
    Words failures;

    RoomFiles open() {
        return {path, [this](const Reason& failure) { failures.push_back(spell(failure)); }};
    }
    QFileInfoList files() const { return QDir(path).entryInfoList(QDir::Files); }
};

class RoomFilesTest : public QObject {
    Q_OBJECT

private slots:
    void theNewestIsFoundByAnotherStartAndOnlyItsOwnerCanReadIt() {
        Folder folder;
        RoomFiles first = folder.open();
        for (const char* bytes : {"a long first one", "a long second one", "third"}) {
            first.keep("den", bytes);
        }
        RoomFiles second = folder.open();
        QCOMPARE(second.names(), Words{"den"});
        QCOMPARE(second.find("den"), "third");
        second.keep("den", "fourth");
        QCOMPARE(folder.open().find("den"), "fourth");
        for (const QFileInfo& file : folder.files() + QFileInfoList{QFileInfo(folder.path)}) {
            QVERIFY(test::isOnlyItsOwners(file.permissions()));
        }
        second.discard("den");
        QVERIFY(folder.files().isEmpty());
    }

    void aWriteThatWasCutShortLeavesTheOneBefore() {
        Folder folder;
        RoomFiles files = folder.open();
        files.keep("den", "first");
        files.keep("den", "second");
        QFile newest(folder.path + "/den.room0");
        QVERIFY(newest.resize(newest.size() - 1));
        QCOMPARE(folder.open().find("den"), "first");
    }

    void aFolderThatCannotBeWrittenIsReportedOnce() {
        Folder folder;
        QVERIFY(QFile(folder.path).open(QIODevice::WriteOnly));
        RoomFiles files = folder.open();
        files.keep("den", "first");
        files.keep("den", "second");
        QCOMPARE(folder.failures.size(), 1);
        QVERIFY(folder.failures.front().starts_with("A room could not be saved"));
    }
};

const bool added = test::addSuite<RoomFilesTest>();

} // namespace room_files_test

#include "room_files_test.moc"
