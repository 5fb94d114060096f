// The database's tables, and how an older database is brought up to date. docs/store.md describes
// them.
#pragma once

#include "app/store/connection.h"

#include <vector>

namespace conquer::store {

/// Each raises the version by one. Never change one that has been released.
using Migrations = QList<QStringList>;
Migrations migrations();

/// Throws if the database is from a newer version.
int versionOf(Connection& connection, const Migrations& steps);
/// Runs the migrations that the database has not had.
void migrate(Connection& connection, const Migrations& steps);
/// Whether its tables are those that its version should have.
bool hasExpectedSchema(Connection& connection, const Migrations& steps);
/// For a database that cannot be written: temporary views and tables stand in for what the
/// migrations would add. Those named in `copied` become temporary copies, which can be changed.
void emulateMigrations(Connection& connection, const Migrations& steps, const QStringList& copied);

struct SqlColumn {
    QString name;
    QMetaType::Type type = QMetaType::UnknownType;
    /// As SQL. Empty if the column must be given a value.
    QString fallback;
    /// It is another name for the row's id.
    bool isRowId = false;
};

struct SqlTable {
    QString name;
    QString definition;
    bool hasRowIds = true;
    std::vector<SqlColumn> columns = {};

    QStringList columnNames() const;
};

/// All but SQLite's own.
std::vector<SqlTable> tablesOf(Connection& connection);

} // namespace conquer::store
