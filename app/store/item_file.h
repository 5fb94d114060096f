// Reads and writes levels and decks as text files.
#pragma once

#include "app/store/export_file.h"
#include "engine/core/collection.h"

#include <QString>

namespace conquer::store {

constexpr qint64 maxItemFileBytes = qint64{1024} * 1024;

/// The file is UTF-8, unless a byte order mark says otherwise. One that cannot be read at all gives
/// one fault.
Reading readItemFile(const Collection& collection, const QString& path);
/// The same for text that was pasted.
Reading readItemText(const Collection& collection, const QString& text);
/// Refuses text that was in some other encoding, as a clipboard may hand it over.
Refusal refuseGarbled(const QString& text);
Refusal writeItemFile(const Collection& collection, const Item& item, const ExportTarget& target);

/// What an item is called if its file does not say.
QString nameFromPath(const QString& path);
/// A file name that any system takes, whatever the item is called.
QString fileNameFor(const Item& item);

} // namespace conquer::store
