// What an export may replace, and what it never touches.
#include "app/store/data_folder.h"
#include "app/store/item_file.h"
#include "app/store/replay_file.h"
#include "app/store/trace_file.h"
#include "engine/bubbles/level.h"
#include "engine/pyramid/deck.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>

#include <filesystem>

namespace export_file_test {

using namespace conquer;
using namespace conquer::store;
using test::bytesOf;
using test::writeFile;
namespace fs = std::filesystem;

/// A data folder, and room for other files beside it.
struct Disk {
    QTemporaryDir top;

    Disk() {
        QDir().mkpath(at("data/tickets"));
        QDir().mkpath(at("other/tickets"));
        for (const char* name : {"data/history.sqlite", "data/tickets/a.json",
                                 "other/history.sqlite", "other/settings.ini"}) {
            QVERIFY(writeFile(at(name), "kept"));
        }
    }

    QString at(const QString& name) const { return top.path() + u'/' + name; }
    fs::path path(const char* name) const { return at(name).toStdString(); }
    ExportTarget target(const QString& name, bool force = false) const {
        return {at(name), at("data"), force};
    }
};

std::string said(const Refusal& refusal) {
    return refusal ? spell(*refusal) : "";
}

bool says(const Refusal& refusal, std::string_view words) {
    return said(refusal).find(words) != std::string::npos;
}

Refusal writeNew(const ExportTarget& target) {
    return writeExport(target, beginningWith("new"), "new");
}

class ExportFileTest : public QObject {
    Q_OBJECT

private slots:
    void noLinkLeadsAnExportIntoADataFolderEvenByForce() {
        if (test::isWindows) {
            QSKIP("Making a link takes a privilege on Windows.");
        }
        const Disk disk;
        fs::create_symlink("data/history.sqlite", disk.path("soft"));
        fs::create_symlink("soft", disk.path("softer"));
        fs::create_symlink("data/history.sqlite-wal", disk.path("dangling"));
        fs::create_symlink("data/tickets", disk.path("door"));
        fs::create_hard_link(disk.path("data/history.sqlite"), disk.path("hard"));
        fs::create_hard_link(disk.path("data/tickets/a.json"), disk.path("harder"));
        QVERIFY(writeFile(disk.at("moved.ini"), "kept"));
        fs::create_symlink("../moved.ini", disk.path("data/settings.ini"));
        for (const char* name : {"soft", "softer", "dangling", "door/new", "door/../history.sqlite",
                                 "nowhere/../door/a.json", "hard", "harder", "moved.ini"}) {
            QVERIFY2(says(writeNew(disk.target(name, true)), "is in Conquer's data folder"), name);
        }
        QVERIFY(says(writeNew({disk.at("data/tickets/x"), disk.at("door"), true}), "data folder"));
        QCOMPARE(bytesOf(disk.at("data/history.sqlite")), "kept");
        QCOMPARE(QDir(disk.at("data")).entryList(QDir::Files).size(), 2);
    }

    void noNameLeadsAnExportIntoADataFolderEvenByForce() {
        const Disk disk;
        QStringList names{"data",
                          "data/",
                          "data/history.sqlite",
                          "data/new.conquer",
                          "data/tickets/new",
                          "data/no/such/folder",
                          "other/../data/history.sqlite",
                          "./data//history.sqlite",
                          "other/history.sqlite",
                          "other/history.sqlite-wal",
                          "other/settings.ini",
                          "other/tickets/b.json"};
        if (test::isWindows) {
            names << "DATA/History.sqlite" << "DATA/new.conquer" << "data\\new.conquer"
                  << "other/SETTINGS.INI";
        }
        for (const QString& name : names) {
            QVERIFY2(says(writeNew(disk.target(name, true)), "is in Conquer's data folder"),
                     qPrintable(name));
        }
        const QString relative = QDir::current().relativeFilePath(disk.at("data/history.sqlite"));
        QVERIFY(says(writeNew({relative, disk.at("data"), true}), "data folder"));
        QVERIFY(says(writeNew({disk.at("later/x"), disk.at("later"), true}), "data folder"));
        QCOMPARE(bytesOf(disk.at("data/history.sqlite")), "kept");
        QCOMPARE(QDir(disk.at("data")).entryList(QDir::Files).size(), 1);
    }

    void theDefaultDataFolderIsGuardedWhileAnotherIsInUse() {
        const Disk disk;
        QVERIFY(refuseDataFolder({dataFolder({}) + "/new.conquer", disk.at("data"), true}));
    }

    void aNameThatOnlyLooksLikeTheDataFoldersIsFree() {
        const Disk disk;
        for (const char* name :
             {"data2", "data/../beside", "history.sqlite.txt", "other/mine.txt"}) {
            QCOMPARE(said(writeNew(disk.target(name))), "");
            QCOMPARE(bytesOf(disk.at(name)), "new");
        }
    }

    void eachKindOfFileReplacesOnlyItsOwnKindOrAnEmptyFileUnlessForced() {
        const Disk disk;
        const std::vector<std::function<Refusal(const ExportTarget&)>> writers{
            [](const auto& target) { return writeReplayFile(target, recordingOf({}, {"x"})); },
            [](const auto& target) {
                return writeItemFile(bubbles::levels(), bubbles::levels().builtIn()[0], target);
            },
            [](const auto& target) {
                return writeItemFile(pyramid::decks(), pyramid::decks().builtIn()[0], target);
            },
            [](const auto& target) {
                trace::Recording recording;
                Refusal refusal = startTrace(recording, target);
                const trace::Span span(trace::Work::Rules, "test");
                return refusal;
            }};
        QByteArrayList files;
        for (const auto& write : writers) {
            QVERIFY(writeFile(disk.at("file"), ""));
            QCOMPARE(said(write(disk.target("file"))), "");
            files.append(bytesOf(disk.at("file")));
        }
        files << "My thesis" << "[1, 2]" << "RR......\nLevel\nGG......\n";
        for (qsizetype kind = 0; kind < std::ssize(writers); ++kind) {
            for (qsizetype there = 0; there < files.size(); ++there) {
                QVERIFY(writeFile(disk.at("file"), files[there]));
                QCOMPARE(says(writers[kind](disk.target("file")), "add --force"), kind != there);
                QVERIFY(kind == there || bytesOf(disk.at("file")) == files[there]);
                QCOMPARE(said(writers[kind](disk.target("file", true))), "");
                QCOMPARE(bytesOf(disk.at("file")).left(10), files[kind].left(10));
            }
        }
    }

    void aLinkStaysALinkAndAFolderIsRefused() {
        const Disk disk;
        QVERIFY(says(writeNew(disk.target("other", true)), "is a folder"));
        if (test::isWindows) {
            QSKIP("Making a link takes a privilege on Windows.");
        }
        fs::create_symlink("real", disk.path("link"));
        QCOMPARE(said(writeNew(disk.target("link"))), "");
        QVERIFY(fs::is_symlink(disk.path("link")) && bytesOf(disk.at("real")) == "new");
    }

    void aDeviceIsWrittenToAndNeverReplaced() {
        if (test::isWindows) {
            QSKIP("These devices are Unix's.");
        }
        QCOMPARE(said(writeNew({"/dev/null"})), "");
        QVERIFY(fs::is_character_file("/dev/null"));
        QVERIFY(says(writeNew({"/dev/full"}), "cannot be written"));
    }

    void aReadErrorHalfWayLeavesTheOldFileWholeAndMakesNoNewOne() {
        const Disk disk;
        const Recording failing{{}, [](qint64 place) -> Result<StepBatch> {
                                    return place == 0 ? Result(StepBatch{{"x"}, 1})
                                                      : because("No.");
                                }};
        QVERIFY(writeFile(disk.at("old"), "precious"));
        QCOMPARE(said(writeReplayFile(disk.target("old", true), failing)), "No.");
        QCOMPARE(said(writeReplayFile(disk.target("new"), failing)), "No.");
        QCOMPARE(bytesOf(disk.at("old")), "precious");
        QCOMPARE(QDir(disk.top.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"old"});
    }
};

const bool added = test::addSuite<ExportFileTest>();

} // namespace export_file_test

#include "export_file_test.moc"
