#include "app/store/checksums.h"

#include "app/store/recording.h"

#include <QCryptographicHash>
#include <QtEndian>

#include <algorithm>
#include <utility>

namespace conquer::store {
namespace {

/// It guards against accidents only, so a short and quick one will do.
qint64 checksumOf(const QVariantList& values) {
    QCryptographicHash hash(QCryptographicHash::Md5);
    for (const QVariant& value : values) {
        const QByteArray bytes = value.toByteArray();
        hash.addData(QByteArray::number(bytes.size()) + ':');
        hash.addData(bytes);
    }
    return qFromBigEndian<qint32>(hash.resultView().data());
}

QStringList coveredColumnsOf(const SqlTable& table) {
    const QStringList names = table.columnNames();
    QStringList covered = names.first(std::max<qsizetype>(0, names.indexOf(u"checksum")));
    // It says nothing about what the row holds.
    covered.removeOne(u"touched");
    return covered;
}

bool agrees(const QVariant& stored, const QVariantList& values) {
    return stored.isNull() || stored.toLongLong() == checksumOf(values);
}

} // namespace

Checksums::Checksums(Connection& connection) : _connection(connection) {
    for (const SqlTable& table : tablesOf(connection)) {
        if (const QStringList covered = coveredColumnsOf(table); !covered.isEmpty()) {
            _covered[table.name] = covered;
        }
    }
}

void Checksums::watchChanges() {
    if (_covered.empty() || std::exchange(_isWatching, true)) {
        return;
    }
    auto watch = [this, number = 0](const QString& change, const QString& note) mutable {
        _connection.run(QStringLiteral("CREATE TEMP TRIGGER watch%1 AFTER %2 BEGIN %3; END")
                            .arg(QString::number(++number), change, note));
    };
    // The notes stay in memory up to 64 MB, so that deleting works on a disk that is nearly full.
    _connection.run("PRAGMA temp.cache_size = -65536");
    _connection.run("CREATE TEMP TABLE changed_rows (name, id)");
    for (const auto& [table, columns] : _covered) {
        const QString note = "INSERT INTO changed_rows VALUES ('" + table + "', new.rowid)";
        watch("INSERT ON main." + table, note);
        watch("UPDATE OF " + columns.join(u',') + " ON main." + table, note);
    }
    _connection.run("CREATE TEMP TABLE changed_steps (match_id, number, body, sign)");
    const QString added =
        "INSERT INTO changed_steps VALUES (new.match_id, new.number, new.body, 1)";
    // The steps of a match that is erased need no counting.
    const QString gone = "INSERT INTO changed_steps SELECT old.match_id, old.number, old.body, -1 "
                         "FROM matches WHERE id = old.match_id";
    watch("INSERT ON main.matches",
          "UPDATE matches SET step_rows = 0, step_checksum = 0 WHERE id = new.id");
    watch("INSERT ON main.steps", added);
    watch("DELETE ON main.steps", gone);
    watch("UPDATE ON main.steps", gone + u';' + added);
}

void Checksums::storeChanges() {
    if (!_isWatching) {
        return;
    }
    const QStringList tables =
        _connection.value("SELECT group_concat(DISTINCT name) FROM changed_rows")
            .toString()
            .split(u',', Qt::SkipEmptyParts);
    for (const QString& table : tables) {
        store(table, "rowid IN (SELECT id FROM changed_rows WHERE name = '" + table + "')");
    }
    _connection.run("DELETE FROM changed_rows");
    storeStepChanges();
}

void Checksums::storeMissing() {
    // A checksum would pass off facts that were damaged earlier as sound.
    if (_covered.contains("matches")) {
        QSqlQuery rows = _connection.run("SELECT facts FROM matches WHERE checksum IS NULL");
        while (_connection.next(rows)) {
            if (!readFacts(rows.value(0).toByteArray())) {
                throw DatabaseFault::damage(_connection.path());
            }
        }
    }
    for (const auto& [table, columns] : _covered) {
        store(table, "checksum IS NULL");
    }
}

void Checksums::store(const QString& table, const QString& condition) {
    const QStringList& columns = _covered.at(table);
    QList<QVariantList> updates;
    QSqlQuery rows = _connection.run("SELECT " + columns.join(u',') + ", rowid FROM " + table +
                                     " WHERE " + condition);
    while (_connection.next(rows)) {
        updates.append({checksumOf(valuesOf(rows, columns.size())),
                        rows.value(static_cast<int>(columns.size()))});
    }
    QSqlQuery update = _connection.prepare("UPDATE " + table + " SET checksum = ? WHERE rowid = ?");
    for (const QVariantList& values : updates) {
        _connection.run(update, values);
    }
}

void Checksums::storeStepChanges() {
    std::map<qint64, std::pair<qint64, qint64>> changes;
    QSqlQuery rows = _connection.run("SELECT number, body, match_id, sign FROM changed_steps");
    while (_connection.next(rows)) {
        auto& [count, sum] = changes[rows.value(2).toLongLong()];
        const qint64 sign = rows.value(3).toLongLong();
        count += sign;
        sum += sign * checksumOf(valuesOf(rows, 2));
    }
    for (const auto& [match, change] : changes) {
        _connection.run("UPDATE matches SET step_rows = step_rows + ?, "
                        "step_checksum = step_checksum + ? WHERE id = ?",
                        {change.first, change.second, match});
    }
    _connection.run("DELETE FROM changed_steps");
}

void Checksums::checkRows(const QString& table, const QString& condition,
                          const QVariantList& values) {
    const auto covered = _covered.find(table);
    if (covered == _covered.end()) {
        return;
    }
    const QStringList& columns = covered->second;
    QSqlQuery rows = _connection.run("SELECT " + columns.join(u',') + ", checksum FROM " + table +
                                         " WHERE " + condition,
                                     values);
    while (_connection.next(rows)) {
        if (!agrees(rows.value(static_cast<int>(columns.size())), valuesOf(rows, columns.size()))) {
            throw DatabaseFault::damage(_connection.path());
        }
    }
}

bool Checksums::areStepsWhole(qint64 match) {
    QSqlQuery written =
        _connection.run("SELECT step_rows, step_checksum FROM matches WHERE id = ?", {match});
    if (!_connection.next(written)) {
        return true;
    }
    const QVariant count = written.value(0);
    const QVariant sum = written.value(1);
    if (sum.isNull()) {
        // All that is known of an older match is how its steps were numbered.
        return _connection
            .value("SELECT count(*) = coalesce(?, max(number), 0) FROM steps WHERE match_id = ?",
                   {count, match})
            .toBool();
    }
    qint64 countFound = 0;
    qint64 sumFound = 0;
    QSqlQuery steps = _connection.run("SELECT number, body FROM steps WHERE match_id = ?", {match});
    for (; _connection.next(steps); ++countFound) {
        sumFound += checksumOf(valuesOf(steps, 2));
    }
    return countFound == count.toLongLong() && sumFound == sum.toLongLong();
}

bool Checksums::isIntact(const SqlTable& table, const QVariantList& row) {
    const QStringList names = table.columnNames();
    QVariantList values;
    for (const QString& column : coveredColumnsOf(table)) {
        values.append(row[names.indexOf(column)]);
    }
    const QVariant checksum = row.value(names.indexOf(u"checksum"));
    if (checksum.isNull() && table.name == u"matches") {
        return readFacts(row[names.indexOf(u"facts")].toByteArray()).has_value();
    }
    return agrees(checksum, values);
}

} // namespace conquer::store
