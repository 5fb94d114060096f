// Reads the rows on every page of a damaged database, whether or not anything still leads to that
// page. SQLite's own recovery extension does the same, but neither Debian's library nor Qt's has
// it. So a probe table is pointed at one page after another, SQLite decodes it, and each row's
// types tell which table it is from.
#pragma once

#include "app/store/schema.h"

#include <functional>

namespace conquer::store {

struct SalvagedPage {
    /// Null if it is an index's page, or an empty one.
    const SqlTable* table = nullptr;
    /// With all of the table's columns. Those that an older row lacks are null.
    QList<QVariantList> rows = {};
    /// It is all there is of a table that has row ids and no rows.
    bool isEmptyTable = false;
    /// Its rows are neighbours in their table.
    bool isLeaf = true;
};

/// `scratchPath` is a copy of the database, which this spoils. The key of a table without row ids
/// must be its first columns, since that is how its rows are stored.
void salvagePages(const QString& scratchPath, const std::vector<SqlTable>& tables,
                  const std::function<void(const SalvagedPage&)>& take);

} // namespace conquer::store
