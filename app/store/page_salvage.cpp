#include "app/store/page_salvage.h"

#include "app/store/data_folder.h"

#include <QtEndian>

#include <algorithm>

namespace conquer::store {
namespace {

// A page's first byte. The rows of a table without row ids are stored as an index's are.
constexpr char indexInterior = 2;
constexpr char indexLeaf = 10;
constexpr char tableLeaf = 13;

/// Where the first page says how long the file is. With 0, SQLite goes by the file itself.
constexpr qsizetype pageCountAt = 28;

struct PageOfRows {
    qint64 number = 0;
    char kind = 0;
    int cells = 0;
};

/// One more than any table of that kind has, which shows up a row that is too long for them all.
qsizetype probeWidth(const std::vector<SqlTable>& tables, bool hasRowIds) {
    qsizetype width = 0;
    for (const SqlTable& table : tables) {
        width = table.hasRowIds == hasRowIds ? std::max<qsizetype>(width, std::ssize(table.columns))
                                             : width;
    }
    return width + 1;
}

/// The first page of a database that has nothing but the two probes. No row is ever on that page.
QByteArray firstPageWithProbes(const QString& path, const std::vector<SqlTable>& tables) {
    const auto columns = [&](bool hasRowIds) {
        QStringList names;
        for (qsizetype column = probeWidth(tables, hasRowIds); column > 0; --column) {
            names.prepend(u'c' + QString::number(column));
        }
        return names.join(u',');
    };
    QFile file(path);
    if (!file.open(QIODevice::ReadWrite | QIODevice::Truncate, ownerOnly)) {
        throw DatabaseFault::unwritable(file);
    }
    {
        Connection probes(path);
        probes.run("PRAGMA synchronous = OFF");
        probes.run("PRAGMA journal_mode = MEMORY");
        probes.run("CREATE TABLE with_ids (" + columns(true) + ")");
        probes.run("CREATE TABLE without_ids (" + columns(false) +
                   ", PRIMARY KEY (c1)) WITHOUT ROWID");
    }
    QByteArray page = file.read(pageBytes);
    file.remove();
    return page.replace(pageCountAt, 4, QByteArray(4, '\0'));
}

/// An index's interior page has rows too, each after the number of a child page that may be lost.
/// Without those numbers it is a leaf.
void makeLeaf(QByteArray& page, int cells) {
    constexpr qsizetype leafHeaderBytes = 8;
    constexpr int childBytes = 4;
    page[0] = indexLeaf;
    for (qsizetype cell = 0; cell < cells; ++cell) {
        char* const pointer = page.data() + leafHeaderBytes + (2 * cell);
        qToBigEndian(
            static_cast<quint16>(qFromBigEndian<quint16>(pointer + childBytes) + childBytes),
            pointer);
    }
}

std::vector<PageOfRows> preparePages(const QString& path, const std::vector<SqlTable>& tables) {
    // Each cell takes at least this much, with its pointer.
    constexpr int mostCells = pageBytes / 6;
    QFile file(path);
    // The probes start out on pages of their own, which must be there.
    if (!file.open(QIODevice::ReadWrite | QIODevice::Unbuffered) ||
        !file.resize(((file.size() / pageBytes) + 3) * pageBytes) ||
        file.write(firstPageWithProbes(path + "-probes", tables)) != pageBytes) {
        throw DatabaseFault::unwritable(file);
    }
    std::vector<PageOfRows> pages;
    for (qint64 number = 2; !file.atEnd(); ++number) {
        QByteArray page = file.read(pageBytes).leftJustified(pageBytes, '\0');
        const char kind = page[0];
        const int cells = std::min<int>(qFromBigEndian<quint16>(page.constData() + 3), mostCells);
        if (kind == indexInterior) {
            makeLeaf(page, cells);
            if (!file.seek((number - 1) * pageBytes) || file.write(page) != pageBytes) {
                throw DatabaseFault::unwritable(file);
            }
        }
        if (kind == indexInterior || kind == indexLeaf || kind == tableLeaf) {
            pages.push_back({number, kind, cells});
        }
        file.seek(number * pageBytes);
    }
    return pages;
}

bool hasShapeOf(const SqlTable& table, const QVariantList& record) {
    for (qsizetype at = 0; at < record.size(); ++at) {
        const SqlColumn* const column =
            at < std::ssize(table.columns) ? &table.columns[at] : nullptr;
        const bool fits = record[at].isNull()
                              ? !column || !column->fallback.isEmpty()
                              : column && !column->isRowId && record[at].typeId() == column->type;
        if (!fits) {
            return false;
        }
    }
    return true;
}

/// Each record, with its row id after it. One that cannot be decoded costs no other.
QList<QVariantList> recordsOn(Connection& scratch, const PageOfRows& page, qsizetype width) {
    scratch.run("PRAGMA writable_schema = ON");
    scratch.run("UPDATE sqlite_master SET rootpage = ?", {page.number});
    scratch.run("PRAGMA writable_schema = RESET");
    const QString probe =
        page.kind == tableLeaf ? "SELECT *, rowid FROM with_ids" : "SELECT *, 0 FROM without_ids";
    QList<QVariantList> records;
    for (int cell = 0; cell < page.cells; ++cell) {
        try {
            QSqlQuery rows = scratch.run(probe + " LIMIT -1 OFFSET ?", {cell});
            for (; scratch.next(rows); ++cell) {
                records.append(valuesOf(rows, width + 1));
            }
            break;
        } catch (const DatabaseFault& fault) {
            if (fault.isAboutWriting()) {
                throw;
            }
        }
    }
    return records;
}

} // namespace

void salvagePages(const QString& scratchPath, const std::vector<SqlTable>& tables,
                  const std::function<void(const SalvagedPage&)>& take) {
    const std::vector<PageOfRows> pages = preparePages(scratchPath, tables);
    Connection scratch(scratchPath);
    scratch.run("PRAGMA locking_mode = EXCLUSIVE");
    scratch.run("PRAGMA synchronous = OFF");
    scratch.run("PRAGMA journal_mode = OFF");
    for (const PageOfRows& page : pages) {
        const bool hasRowIds = page.kind == tableLeaf;
        SalvagedPage found{.isEmptyTable = hasRowIds && page.cells == 0,
                           .isLeaf = page.kind != indexInterior};
        for (QVariantList& record : recordsOn(scratch, page, probeWidth(tables, hasRowIds))) {
            const QVariant id = record.takeLast();
            const auto table = std::ranges::find_if(tables, [&](const SqlTable& candidate) {
                return candidate.hasRowIds == hasRowIds && hasShapeOf(candidate, record);
            });
            if (table == tables.end() || (found.table && found.table != &*table)) {
                continue;
            }
            found.table = &*table;
            record.resize(std::ssize(table->columns));
            if (table->columns.front().isRowId) {
                record.front() = id;
            }
            found.rows.append(record);
        }
        take(found);
    }
}

} // namespace conquer::store
