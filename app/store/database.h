// The SQLite file, and all that can go wrong with it. Other copies of the app may have it open too.
// It is opened at first use, on the thread that then keeps using it. Nothing looks for damage as it
// opens: the file is repaired when a transaction meets some.
#pragma once

#include "app/store/checksums.h"

#include <QLockFile>

#include <functional>
#include <memory>
#include <optional>

namespace conquer::store {

/// A browser has none. There, reading finds nothing and writing is refused.
#ifdef Q_OS_WASM
constexpr bool hasDatabase = false;
#else
constexpr bool hasDatabase = true;
#endif

class Database {
public:
    /// `tell` hears that a file was damaged, what was lost, and where the damaged file is kept.
    /// Without one, that is kept for the next database of this folder that has one.
    Database(const QString& folder, std::function<void(const Reason&)> tell,
             Migrations steps = migrations());
    Database(const Database&) = delete;
    ~Database();

    const QString& folder() const { return _folder; }

    /// Each runs `work` as one transaction, and gives the reason if it failed. `read` runs nothing
    /// if nothing has been stored yet, and works on a full or read-only disk. `work` runs again if
    /// the file has to be repaired or opened in another way.
    std::optional<Reason> read(const std::function<void()>& work);
    std::optional<Reason> write(const std::function<void()>& work);
    /// Moves what has been written from the log into the file, where a power cut cannot undo it.
    void settle();

    /// Gives the room that is no longer used back to the disk. Not inside `work`.
    std::optional<Reason> shrink();

    /// Lets go of the file, until the next use.
    void close();

    // The rest only inside `work`, which a failure ends.

    Connection& connection() { return *_connection; }
    QSqlQuery run(const QString& statement, const QVariantList& values = {});
    /// Moves to the next row, and tells whether there is one.
    bool next(QSqlQuery& query) const { return _connection->next(query); }

    /// Comes before rows are used, and has the file repaired if their checksums are wrong.
    void checkRows(const QString& table, const QString& condition, const QVariantList& values = {});
    /// The same for all of a table's pages and indexes, which shows up a row that has gone.
    void checkTable(const QString& table);
    /// The same for a match and its steps. It fails if some of those are lost.
    void checkSteps(qint64 match);

private:
    using Work = std::function<void()>;

    std::optional<Reason> transact(const Work& work, bool writes);
    std::optional<DatabaseFault> attempt(const Work& work, bool writes);
    std::optional<DatabaseFault> attemptAfterRepair(const Work& work, bool writes);
    std::optional<DatabaseFault> attemptWithoutWriting(const Work& work);
    /// Tells whether the file is still the one to use.
    bool begin(bool writes);
    void commit(bool writes);
    void checkpoint(const char* mode);
    void open();
    /// Tells whether the file is still the one to use.
    bool upgrade();
    bool isDamaged(const DatabaseFault& fault) const;
    bool isBeingReplaced() const;
    std::unique_ptr<QLockFile> takeTurn() const;
    Checksums& checksums();
    void tell(const Reason& sentence) const;

    const QString _folder;
    const QString _path;
    const std::function<void(const Reason&)> _tell;
    const Migrations _migrations;
    std::optional<Connection> _connection;
    std::optional<Checksums> _checksums;
    /// Of the file that is open.
    quint64 _identity = 0;
    /// Held while this copy is the one that repairs.
    std::unique_ptr<QLockFile> _turn;
    bool _isReadOnly = false;
};

} // namespace conquer::store
