#include "app/store/database_file.h"

#include "app/store/data_folder.h"
#include "app/store/old_files.h"
#include "app/store/rebuild.h"
#include "app/store/write_ahead_log.h"

#include <QDateTime>
#include <QDir>
#include <QScopeGuard>

#include <filesystem>
#include <functional>
#include <limits>

namespace conquer::store {
namespace {

/// A database has this name once it is whole, until it takes its place.
QString readyPath(const QString& path) {
    return path + "-ready";
}

/// In one step. Where QFile cannot rename a file it copies it, which takes room and time.
void moveFile(const QString& from, const QString& to) {
    std::error_code error;
    std::filesystem::rename(from.toStdU16String(), to.toStdU16String(), error);
    if (error) {
        throw DatabaseFault{DatabaseFault::InputOutput,
                            because("%1 cannot be written: %2.", shownPath(to), error.message())};
    }
}

void openEmpty(QFile& file) {
    file.remove();
    if (!file.open(QIODevice::ReadWrite | QIODevice::Unbuffered, ownerOnly)) {
        throw DatabaseFault::unwritable(file);
    }
}

void buildDatabase(const QString& path, const Migrations& steps,
                   const std::function<void(Connection&)>& fill) {
    // SQLite gives the files that it makes beside a database the same permissions.
    QFile file(path + "-new");
    const auto tidy = qScopeGuard([&] { file.remove(); });
    openEmpty(file);
    file.close();
    {
        Connection fresh(file.fileName());
        fresh.run("PRAGMA journal_mode = MEMORY");
        fresh.run("PRAGMA secure_delete = ON");
        fresh.run("BEGIN");
        migrate(fresh, steps);
        fill(fresh);
        fresh.run("COMMIT");
        // With a write-ahead log, a commit survives a kill without waiting for the disk.
        fresh.run("PRAGMA journal_mode = WAL");
    }
    moveFile(file.fileName(), readyPath(path));
}

void putInPlace(const QString& path) {
    QFile::remove(path + "-wal");
    QFile::remove(path + "-shm");
    moveFile(readyPath(path), path);
}

/// A page that the disk cannot give is copied as zeros.
void copyPages(const QString& path, QFile& copy) {
    QFile original(path);
    if (!original.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        throw DatabaseFault{DatabaseFault::Refused,
                            because("%1 cannot be used: %2.", shownPath(path),
                                    original.errorString().toStdString())};
    }
    for (qint64 at = 0, size = original.size(); at < size; at += pageBytes) {
        original.seek(at);
        if (copy.write(original.read(pageBytes).leftJustified(pageBytes, '\0')) != pageBytes) {
            throw DatabaseFault::unwritable(copy);
        }
    }
}

Reason reportOf(const Losses& losses, const QString& keptPath, qsizetype most) {
    Reason report = because("Your history was damaged, and all that could be read has been kept.");
    report.more = losses.sentences(most);
    return report.then(because("The damaged file is kept as %1.", shownPath(keptPath)));
}

} // namespace

bool databaseExists(const QString& path) {
    // The last is for a rename that happens between the other two.
    return QFile::exists(path) || QFile::exists(readyPath(path)) || QFile::exists(path);
}

void createDatabase(const QString& path, const Migrations& steps) {
    if (QFile::exists(path)) {
        return;
    }
    if (!QFile::exists(readyPath(path))) {
        buildDatabase(path, steps, [](Connection& /*fresh*/) {});
    }
    putInPlace(path);
}

Reason repairDatabase(const QString& path, const Migrations& steps) {
    const QDir folder = QFileInfo(path).dir();
    QFile scratch(path + "-scratch");
    scratch.remove();
    const qint64 wanted = 2 * (QFileInfo(path).size() + QFileInfo(path + "-wal").size());
    if (const std::optional<Reason> full = fullDisk(folder.path(), wanted)) {
        throw DatabaseFault{
            DatabaseFault::Refused,
            full->then(because("It takes %1 MB of free space.", (wanted >> 20) + 1))};
    }
    Losses losses;
    {
        const auto tidy = qScopeGuard([&] { scratch.remove(); });
        openEmpty(scratch);
        copyPages(path, scratch);
        WriteAheadLog log(path);
        if (!log.applyTo(scratch)) {
            throw DatabaseFault::unwritable(scratch);
        }
        scratch.close();
        buildDatabase(path, steps, [&](Connection& fresh) {
            losses = rebuild(scratch.fileName(), fresh, steps, !hasOldServers(folder.path()));
        });
        losses.hasLatestChanges = log.condition() != WriteAheadLog::Condition::Sound;
    }
    const QString kept = folder.filePath(
        QDateTime::currentDateTime().toString(u"'history-damaged-'yyyyMMdd-hhmmss-zzz"));
    const QString keptPath = kept + ".sqlite";
    auto tidy = qScopeGuard([&] { QFile::remove(readyPath(path)); });
    moveFile(path, keptPath);
    tidy.dismiss();
    QFile::rename(path + "-wal", keptPath + "-wal");
    putInPlace(path);

    const Reason report = reportOf(losses, keptPath, namesInANotice);
    const Reason whole = reportOf(losses, keptPath, std::numeric_limits<int>::max());
    const bool isWritten =
        !writePrivateFile(kept + ".txt", QByteArray::fromStdString(spell(whole) + '\n'));
    return isWritten && whole != report
               ? report.then(because("The whole list is in %1.", shownPath(kept + ".txt")))
               : report;
}

} // namespace conquer::store
