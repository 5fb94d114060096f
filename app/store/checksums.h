// SQLite notices when a page no longer makes sense, but not when bytes inside a value have changed,
// or a row has gone. So a row has a `checksum` of the columns before that one, and a match has the
// count and the sum of its steps' rows. Triggers note what changes, so no writer can forget them.
#pragma once

#include "app/store/schema.h"

#include <map>

namespace conquer::store {

class Checksums {
public:
    /// The connection must outlast it.
    explicit Checksums(Connection& connection);

    /// Comes before a connection's first change. A rollback undoes it, so close the connection
    /// then.
    void watchChanges();
    /// Comes last in each transaction that writes.
    void storeChanges();
    /// For rows from before there were checksums. Throws if one is plainly damaged.
    void storeMissing();

    /// Throws if a row of the table that meets the condition has been damaged.
    void checkRows(const QString& table, const QString& condition, const QVariantList& values);
    /// Whether the match has every step that was written, as it was written.
    bool areStepsWhole(qint64 match);
    /// `row` has all of the table's columns.
    static bool isIntact(const SqlTable& table, const QVariantList& row);

private:
    void store(const QString& table, const QString& condition);
    void storeStepChanges();

    Connection& _connection;
    /// By table, the columns that its checksum covers.
    std::map<QString, QStringList> _covered;
    bool _isWatching = false;
};

} // namespace conquer::store
