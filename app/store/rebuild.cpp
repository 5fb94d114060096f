#include "app/store/rebuild.h"

#include "app/store/best_results.h"
#include "app/store/checksums.h"
#include "app/store/inventory.h"
#include "app/store/page_salvage.h"
#include "app/store/recording.h"
#include "app/store/servers.h"

#include <QDateTime>

#include <algorithm>
#include <set>
#include <utility>

namespace conquer::store {
namespace {

/// What the pages showed, beyond their rows.
struct Findings {
    std::set<QString> tablesWithRows;
    std::set<QString> tablesWithDamagedRows;
    std::size_t emptyTables = 0;
    /// Matches whose last step was seen, since another match's step came after it.
    std::set<qint64> endedMatches;
};

QString insertionInto(const SqlTable& table) {
    QStringList values;
    for (const SqlColumn& column : table.columns) {
        values.append(column.fallback.isEmpty() ? "?" : "coalesce(?, " + column.fallback + ")");
    }
    return "INSERT OR IGNORE INTO " + table.name + " VALUES (" + values.join(u',') + ")";
}

Findings copyRows(const QString& scratchPath, const std::vector<SqlTable>& tables,
                  Connection& fresh) {
    Findings findings;
    salvagePages(scratchPath, tables, [&](const SalvagedPage& page) {
        findings.emptyTables += page.isEmptyTable ? 1 : 0;
        if (!page.table) {
            return;
        }
        const QString& name = page.table->name;
        QSqlQuery insertion = fresh.prepare(insertionInto(*page.table));
        findings.tablesWithRows.insert(name);
        for (const QVariantList& row : page.rows) {
            if (Checksums::isIntact(*page.table, row)) {
                fresh.run(insertion, row);
            } else {
                findings.tablesWithDamagedRows.insert(name);
            }
            if (name == u"steps" && page.isLeaf && row.front() != page.rows.last().front()) {
                findings.endedMatches.insert(row.front().toLongLong());
            }
        }
    });
    return findings;
}

QList<QVariantList> rowsOf(Connection& connection, const QString& query, qsizetype columns) {
    QList<QVariantList> rows;
    for (QSqlQuery row = connection.run(query); connection.next(row);) {
        rows.append(valuesOf(row, columns));
    }
    return rows;
}

/// Matches from before steps were counted need a count now, to show whether their end is there.
void countOldSteps(Connection& fresh, const Inventory& inventory, const Findings& findings) {
    for (const QVariantList& row :
         rowsOf(fresh,
                "SELECT id, (SELECT max(number) FROM steps WHERE match_id = matches.id) "
                "FROM matches WHERE step_rows IS NULL",
                2)) {
        const qint64 id = row[0].toLongLong();
        const bool hasEnd =
            !row[1].isNull() && (!inventory.hasSchema() || findings.endedMatches.contains(id));
        const qint64 count =
            inventory.lastStepOf(id).value_or(row[1].toLongLong() + (hasEnd ? 0 : 1));
        fresh.run("UPDATE matches SET step_rows = ? WHERE id = ?", {count, id});
    }
}

/// The window shows no ids, so the time is what finds a match there.
QString nameOfMatch(qint64 id, const QByteArray& storedFacts) {
    const MatchFacts facts = readFacts(storedFacts).value_or(MatchFacts{});
    const QDateTime started =
        QDateTime::fromString(QString::fromStdString(facts.started), Qt::ISODate);
    return QStringLiteral("%1 (%2, %3)")
        .arg(QString::number(id), QString::fromStdString(facts.game),
             started.toLocalTime().toString(u"yyyy-MM-dd hh:mm"));
}

/// Marks the matches that have lost steps, and gives those that the player knows of.
QStringList markShortMatches(Connection& fresh, Checksums& checksums) {
    QStringList names;
    for (const QVariantList& row :
         rowsOf(fresh, "SELECT id, listed, facts FROM matches WHERE NOT damaged", 3)) {
        if (!checksums.areStepsWhole(row[0].toLongLong())) {
            fresh.run("UPDATE matches SET damaged = 1 WHERE id = ?", {row[0]});
            if (row[1].toInt() >= 0) {
                names.append(nameOfMatch(row[0].toLongLong(), row[2].toByteArray()));
            }
        }
    }
    return names;
}

/// Gives the matches that are gone. Their steps go too, and their ids are never used again.
QStringList dropLostMatches(Connection& fresh, const Inventory& inventory) {
    std::map<qint64, QString> lost;
    for (const auto& [id, name] : inventory.missingFrom(fresh, Inventory::Matches)) {
        lost[id.toInt()] = name;
    }
    const QString orphans = " FROM steps WHERE match_id NOT IN (SELECT id FROM matches)";
    if (!inventory.isComplete(Inventory::Matches)) {
        for (const QVariantList& row : rowsOf(fresh, "SELECT DISTINCT match_id" + orphans, 1)) {
            lost.try_emplace(row[0].toInt(), row[0].toString());
        }
    }
    fresh.run("DELETE" + orphans);
    const qint64 lastId =
        std::max({inventory.lastMatchId(), lost.empty() ? 0 : lost.rbegin()->first,
                  fresh.value("SELECT max(id) FROM matches").toLongLong()});
    fresh.run("DELETE FROM sqlite_sequence WHERE name = 'matches'");
    fresh.run("INSERT INTO sqlite_sequence VALUES ('matches', ?)", {lastId});
    QStringList names;
    for (const auto& [id, name] : lost) {
        names.append(name);
    }
    return names;
}

/// Without the list of tables, only the pages themselves can show that no server is missing.
bool showAllServers(const Findings& findings, const std::vector<SqlTable>& tables) {
    const auto rowless = std::ranges::count_if(tables, [&](const SqlTable& table) {
        return table.hasRowIds && !findings.tablesWithRows.contains(table.name);
    });
    return !findings.tablesWithDamagedRows.contains("servers") &&
           (findings.tablesWithRows.contains("servers") ||
            std::cmp_greater_equal(findings.emptyTables, rowless));
}

} // namespace

Losses rebuild(const QString& scratchPath, Connection& fresh, const Migrations& steps,
               bool mayHaveKeys) {
    const Inventory inventory(scratchPath, steps);
    const std::vector<SqlTable> tables = tablesOf(fresh);
    const Findings findings = copyRows(scratchPath, tables, fresh);
    const bool predatesChecksums =
        fresh.value("SELECT count(*) > 0 AND count(checksum) = 0 FROM matches").toBool();
    const auto missing = [&](Inventory::Kind kind) {
        QStringList names;
        for (const auto& [id, name] : inventory.missingFrom(fresh, kind)) {
            names.append(kind == Inventory::Bests ? nameOfBest(id.section(u'/', 0, 0), name)
                                                  : name);
        }
        return names;
    };
    Checksums checksums(fresh);
    countOldSteps(fresh, inventory, findings);
    Losses losses{dropLostMatches(fresh, inventory), markShortMatches(fresh, checksums),
                  missing(Inventory::Levels),        missing(Inventory::Decks),
                  missing(Inventory::Drafts),        missing(Inventory::Bests),
                  missing(Inventory::ServerKeys)};
    losses.hasUnknownKeys =
        losses.serverKeys.removeOne(Servers::anyAddress) ||
        (mayHaveKeys && !predatesChecksums && !inventory.isComplete(Inventory::ServerKeys) &&
         (inventory.hasSchema() || !showAllServers(findings, tables)));
    for (int kind = 0; kind < Inventory::kindCount; ++kind) {
        losses.hasUnknownThings |= !inventory.isComplete(static_cast<Inventory::Kind>(kind));
    }
    Servers servers = Servers::readFrom(fresh);
    for (const QString& address : losses.serverKeys) {
        servers.loseKey(address);
    }
    if (losses.hasUnknownKeys) {
        servers.loseKey(Servers::anyAddress);
    }
    servers.writeTo(fresh);
    checksums.storeMissing();
    return losses;
}

} // namespace conquer::store
