#include "app/store/database.h"

#include "app/store/data_folder.h"

#include <QDateTime>
#include <QDir>
#include <QLockFile>
#include <QSqlError>
#include <QStorageInfo>
#include <QUrl>
#include <QUuid>

#include <thread>

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#endif

namespace conquer::store {
namespace {

// SQLite's result codes.
constexpr int busy = 5;
constexpr int corrupt = 11;
constexpr int notADatabase = 26;

constexpr int busyMilliseconds = 5000;

/// Tells a file from one that has taken its name. On Windows an open file cannot be renamed.
quint64 identityOf([[maybe_unused]] const QString& path) {
#ifdef Q_OS_UNIX
    if (struct stat status{}; stat(QFile::encodeName(path).constData(), &status) == 0) {
        return status.st_ino;
    }
#endif
    return 0;
}

} // namespace

struct Database::Failure {
    int code = 0;
    Reason reason;

    bool isDamage() const { return code == corrupt || code == notADatabase; }

    static Failure of(const QSqlError& error, const QString& path) {
        // The low byte of an extended code is the plain one.
        return {error.nativeErrorCode().toInt() & 0xff,
                because("%1 cannot be used: %2.", shownPath(path),
                        (error.databaseText().isEmpty() ? error.text() : error.databaseText())
                            .toStdString())};
    }
};

Database::Database(const QString& folder, std::function<void(const Reason&)> setAside,
                   QList<QStringList> steps)
    : _folder(folder), _path(QDir(folder).filePath(QStringLiteral("history.sqlite"))),
      _setAside(std::move(setAside)), _migrations(std::move(steps)),
      _name(QUuid::createUuid().toString()) {}

Database::~Database() {
    close();
}

std::optional<Reason> Database::read(const std::function<void()>& work) {
    return transact(work, false);
}

std::optional<Reason> Database::write(const std::function<void()>& work) {
    return transact(work, true);
}

std::optional<Reason> Database::transact(const std::function<void()>& work, bool writes) {
    // Another copy may have set the file aside.
    if (_connection.isOpen() && identityOf(_path) != _identity) {
        close();
    }
    for (bool mayReplace = true; writes || QFile::exists(_path); mayReplace = false) {
        try {
            if (!_connection.isOpen()) {
                connect();
                prepare();
                _identity = identityOf(_path);
            }
            // A writer that began as a reader could not wait for another to finish.
            run(writes ? "BEGIN IMMEDIATE" : "BEGIN");
            // A newer copy may have migrated the file since it was opened.
            version();
            work();
            run("COMMIT");
            break;
        } catch (const Failure& failure) {
            // Closing rolls back, and lets the next attempt start afresh.
            close();
            if (!failure.isDamage() || !mayReplace || !setAside()) {
                return failure.reason;
            }
        }
    }
    return std::nullopt;
}

QSqlQuery Database::run(const QString& statement, const QVariantList& values) {
    QSqlQuery query(_connection);
    query.setForwardOnly(true);
    const bool isPrepared = query.prepare(statement);
    for (const QVariant& value : values) {
        query.addBindValue(value);
    }
    if (!isPrepared || !query.exec()) {
        throw Failure::of(query.lastError(), _path);
    }
    return query;
}

bool Database::next(QSqlQuery& query) const {
    const bool hasRow = query.next();
    if (!hasRow && query.lastError().isValid()) {
        throw Failure::of(query.lastError(), _path);
    }
    return hasRow;
}

void Database::connect() {
    QDir().mkpath(_folder);
    _connection = QSqlDatabase::addDatabase(QStringLiteral("QSQLITE"), _name);
    _connection.setConnectOptions(
        QStringLiteral("QSQLITE_OPEN_URI;QSQLITE_BUSY_TIMEOUT=%1").arg(busyMilliseconds));
    // Even reading makes files beside the database, unless it is known that nobody can write.
    const bool isFrozen = QFile::exists(_path) &&
                          (!QFileInfo(_folder).isWritable() || QStorageInfo(_folder).isReadOnly());
    const bool hasLog = QFileInfo(_path + QStringLiteral("-wal")).size() > 0;
    const QString mode = hasLog ? QStringLiteral("?mode=ro") : QStringLiteral("?immutable=1");
    const QUrl file = QUrl::fromLocalFile(QFileInfo(_path).absoluteFilePath());
    _connection.setDatabaseName(file.toString(QUrl::FullyEncoded) + (isFrozen ? mode : QString()));
    if (!_connection.open()) {
        throw Failure::of(_connection.lastError(), _path);
    }
}

void Database::prepare() {
    // This comes first, so that a newer file is not touched.
    const bool isCurrent = version() == _migrations.size();
    run("PRAGMA foreign_keys = ON");
    // With a write-ahead log, a commit survives a kill without waiting for the disk.
    run("PRAGMA synchronous = NORMAL");
    if (isCurrent) {
        return;
    }
    // SQLite does not wait by itself for another copy that is making the same change.
    for (int waited = 0;; waited += 10) {
        try {
            run("PRAGMA journal_mode = WAL");
            break;
        } catch (const Failure& failure) {
            if (failure.code != busy || waited >= busyMilliseconds) {
                throw;
            }
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        }
    }
    run("BEGIN IMMEDIATE");
    for (const QStringList& migration : _migrations.mid(version())) {
        for (const QString& statement : migration) {
            run(statement);
        }
    }
    run(QStringLiteral("PRAGMA user_version = %1").arg(_migrations.size()));
    run("COMMIT");
}

int Database::version() {
    QSqlQuery query = run("PRAGMA user_version");
    const int found = next(query) ? query.value(0).toInt() : 0;
    if (found < 0 || found > _migrations.size()) {
        throw Failure{0, because("%1 is from a newer version of Conquer, and is left as it is.",
                                 shownPath(_path))};
    }
    return found;
}

void Database::close() {
    if (std::exchange(_connection, {}).isValid()) {
        QSqlDatabase::removeDatabase(_name);
    }
}

bool Database::setAside() {
    QLockFile turn(_path + QStringLiteral(".lock"));
    if (!turn.tryLock(busyMilliseconds)) {
        return false;
    }
    // Another copy may have replaced it already, and its new file must stay.
    bool isDamaged = true;
    try {
        connect();
        QSqlQuery check = run("PRAGMA integrity_check(1)");
        isDamaged = !next(check) || check.value(0) != QStringLiteral("ok");
    } catch (const Failure& failure) {
        isDamaged = failure.isDamage();
    }
    close();
    if (!isDamaged) {
        return true;
    }
    const QString aside = QDir(_folder).filePath(
        QDateTime::currentDateTime().toString(u"'history-damaged-'yyyyMMdd-hhmmss-zzz'.sqlite'"));
    if (!QFile::rename(_path, aside)) {
        return false;
    }
    QFile::rename(_path + QStringLiteral("-wal"), aside + QStringLiteral("-wal"));
    QFile::remove(_path + QStringLiteral("-shm"));
    _setAside(
        because("Your history was damaged, so a new one was begun. The old one is kept as %1.",
                shownPath(aside))
            .then(because("Any levels and decks of your own are still in that file.")));
    return true;
}

} // namespace conquer::store
