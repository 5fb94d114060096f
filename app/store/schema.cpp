#include "app/store/schema.h"

#include "app/store/data_folder.h"

#include <algorithm>

namespace conquer::store {
namespace {

/// A higher number is no version but damage.
constexpr int highestVersion = 0xffff;

QStringList definitionsIn(Connection& connection) {
    QStringList definitions;
    QSqlQuery rows =
        connection.run("SELECT sql FROM sqlite_master WHERE name NOT LIKE 'sqlite%' ORDER BY name");
    while (connection.next(rows)) {
        definitions.append(rows.value(0).toString());
    }
    return definitions;
}

} // namespace

Migrations migrations() {
    return {
        {
            "CREATE TABLE matches ("
            "  id INTEGER PRIMARY KEY AUTOINCREMENT,"
            "  game TEXT NOT NULL,"
            "  rival TEXT NOT NULL,"
            "  outcome TEXT NOT NULL,"
            "  listed INTEGER NOT NULL,"
            "  touched INTEGER NOT NULL,"
            "  facts BLOB NOT NULL,"
            "  save BLOB)",
            "CREATE INDEX matches_by_game ON matches (listed, game, id)",
            "CREATE INDEX matches_by_rival ON matches (listed, rival, outcome, game)",
            "CREATE INDEX saved_matches ON matches (id) WHERE save IS NOT NULL",
            "CREATE TABLE steps ("
            "  match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,"
            "  number INTEGER NOT NULL,"
            "  body BLOB NOT NULL,"
            "  PRIMARY KEY (match_id, number)) WITHOUT ROWID",
        },
        {
            "CREATE TABLE items ("
            "  id INTEGER PRIMARY KEY,"
            "  kind TEXT NOT NULL,"
            "  key TEXT NOT NULL,"
            "  name TEXT NOT NULL,"
            "  body TEXT NOT NULL,"
            "  UNIQUE (kind, key))",
            "CREATE TABLE drafts ("
            "  kind TEXT PRIMARY KEY,"
            "  body TEXT NOT NULL)",
        },
        {
            "ALTER TABLE matches ADD COLUMN checksum INTEGER",
            "ALTER TABLE matches ADD COLUMN step_rows INTEGER",
            "ALTER TABLE matches ADD COLUMN step_checksum INTEGER",
            "ALTER TABLE matches ADD COLUMN damaged INTEGER NOT NULL DEFAULT 0",
            // Until now steps were numbered from 1, so they need not all be read to be counted.
            // NOLINTNEXTLINE(bugprone-suspicious-missing-comma): it is one statement.
            "UPDATE matches SET step_rows ="
            "  coalesce((SELECT max(number) FROM steps WHERE match_id = matches.id), 0)",
            "ALTER TABLE items ADD COLUMN checksum INTEGER",
            // It is there to tell the names of those that a damaged page has taken.
            "CREATE INDEX item_names ON items (kind, key, name)",
            "ALTER TABLE drafts ADD COLUMN checksum INTEGER",
            "CREATE TABLE bests ("
            "  id INTEGER PRIMARY KEY,"
            "  game TEXT NOT NULL,"
            "  category TEXT NOT NULL,"
            "  figure INTEGER NOT NULL,"
            "  is_time INTEGER NOT NULL,"
            "  stars INTEGER NOT NULL,"
            "  title TEXT NOT NULL,"
            "  checksum INTEGER,"
            "  UNIQUE (game, category))",
            "CREATE INDEX best_titles ON bests (game, category, title)",
            "CREATE TABLE servers ("
            "  id INTEGER PRIMARY KEY,"
            "  address TEXT NOT NULL UNIQUE,"
            "  key TEXT NOT NULL,"
            "  name TEXT NOT NULL,"
            "  standing INTEGER NOT NULL,"
            "  checksum INTEGER)",
        },
    };
}

int versionOf(Connection& connection, const Migrations& steps) {
    const int found = connection.value("PRAGMA user_version").toInt();
    if (found < 0 || found > highestVersion) {
        throw DatabaseFault::damage(connection.path());
    }
    if (found > steps.size()) {
        throw DatabaseFault{DatabaseFault::Refused,
                            because("%1 is from a newer version of Conquer, and is left as it is.",
                                    shownPath(connection.path()))};
    }
    return found;
}

void migrate(Connection& connection, const Migrations& steps) {
    for (const QStringList& migration : steps.mid(versionOf(connection, steps))) {
        for (const QString& statement : migration) {
            connection.run(statement);
        }
    }
    connection.run(QStringLiteral("PRAGMA user_version = %1").arg(steps.size()));
}

bool hasExpectedSchema(Connection& connection, const Migrations& steps) {
    Connection model;
    const int version = versionOf(connection, steps);
    migrate(model, steps.first(version));
    return definitionsIn(connection) == definitionsIn(model);
}

void emulateMigrations(Connection& connection, const Migrations& steps, const QStringList& copied) {
    Connection model;
    migrate(model, steps);
    const std::vector<SqlTable> present = tablesOf(connection);
    for (const SqlTable& table : tablesOf(model)) {
        const auto old = std::ranges::find(present, table.name, &SqlTable::name);
        const QStringList had = old == present.end() ? QStringList() : old->columnNames();
        QStringList columns;
        for (const SqlColumn& column : table.columns) {
            columns.append(had.contains(column.name) ? column.name
                                                     : column.fallback + " AS " + column.name);
        }
        const QString rows = "SELECT " + columns.join(u',') + " FROM main." + table.name;
        if (had.isEmpty() || copied.contains(table.name)) {
            connection.run(QString(table.definition).replace("CREATE TABLE", "CREATE TEMP TABLE"));
            if (!had.isEmpty()) {
                connection.run("INSERT INTO temp." + table.name + u' ' + rows);
            }
        } else if (had != table.columnNames()) {
            connection.run("CREATE TEMP VIEW " + table.name + " AS " + rows);
        }
    }
}

QStringList SqlTable::columnNames() const {
    QStringList names;
    for (const SqlColumn& column : columns) {
        names.append(column.name);
    }
    return names;
}

std::vector<SqlTable> tablesOf(Connection& connection) {
    std::vector<SqlTable> tables;
    QSqlQuery rows = connection.run(
        "SELECT t.name, t.sql, c.name, c.type, c.pk, "
        "  coalesce(c.dflt_value, CASE WHEN c.\"notnull\" THEN '' ELSE 'NULL' END) "
        "FROM main.sqlite_master t, pragma_table_info(t.name, 'main') c "
        "WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%' ORDER BY t.rowid, c.cid");
    while (connection.next(rows)) {
        if (const QString name = rows.value(0).toString();
            tables.empty() || tables.back().name != name) {
            const QString definition = rows.value(1).toString();
            tables.push_back({name, definition, !definition.endsWith(u"WITHOUT ROWID")});
        }
        const QString type = rows.value(3).toString();
        tables.back().columns.push_back(
            {rows.value(2).toString(),
             type == u"INTEGER" ? QMetaType::LongLong
             : type == u"TEXT"  ? QMetaType::QString
                                : QMetaType::QByteArray,
             rows.value(5).toString(),
             tables.back().hasRowIds && type == u"INTEGER" && rows.value(4).toBool()});
    }
    return tables;
}

} // namespace conquer::store
