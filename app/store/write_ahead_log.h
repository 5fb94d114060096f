// Looks at the -wal file that a killed copy has left, before SQLite does. SQLite would drop all
// that follows a damaged frame without a word, and would apply the log of another state of the
// database, such as one that a restored backup finds beside it. The format is in SQLite's "Database
// File Format", section 4.
#pragma once

#include "app/store/connection.h"

#include <QFile>

#include <map>

namespace conquer::store {

class WriteAheadLog {
public:
    enum class Condition { Sound, Damaged, Foreign };

    /// Reads the log of the database at that path. One that is missing is sound.
    explicit WriteAheadLog(const QString& databasePath);

    Condition condition() const { return _condition; }
    /// Writes every committed page that can be read into a copy of the database, unless the log is
    /// foreign. Tells whether the copy could be written.
    bool applyTo(QFile& copy);

    /// Numbers a transaction, which is what ties a log to its database.
    static void countWrite(Connection& connection);

private:
    void readFrames();
    bool isForeignTo(const QString& databasePath) const;

    QFile _file;
    Condition _condition = Condition::Sound;
    /// By page number, where the page's newest committed version is in the log.
    std::map<quint32, qint64> _pages;
    /// As of the last commit.
    quint32 _pageCount = 0;
    /// The numbers of the first and the last transaction.
    std::optional<std::pair<qint64, qint64>> _writes;
};

} // namespace conquer::store
