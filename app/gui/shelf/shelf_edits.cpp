#include "app/gui/shelf/shelf_edits.h"

#include <QCryptographicHash>

namespace conquer::gui::shelf_edits {

QString stampOf(const Item& item) {
    const QByteArray body = QByteArray::fromStdString(item.body);
    return QString::fromLatin1(QCryptographicHash::hash(body, QCryptographicHash::Sha256).toHex());
}

Edit save(const QString& name, const QString& text, bool replace) {
    return [=](const store::Shelf& shelf) -> Result<ShelfChange> {
        const Result<Item> item = shelf.save(name, text.toStdString(), replace);
        return item ? Result(ShelfChange{.written = {*item}}) : item.reason();
    };
}

Edit saveOver(const QString& name, const QString& text, const QString& base) {
    return [=](const store::Shelf& shelf) -> Result<ShelfChange> {
        // The store is asked, since another copy of the app may have saved since the list was read.
        const Result<Item> stored = shelf.find(name);
        if (stored && stampOf(*stored) != base) {
            return ShelfChange{};
        }
        return save(name, text, static_cast<bool>(stored))(shelf);
    };
}

Edit rename(const Item& item, const QString& to, bool replace) {
    return [from = item.name, to, replace](const store::Shelf& shelf) -> Result<ShelfChange> {
        const Result<Item> renamed = shelf.rename(QString::fromStdString(from), to, replace);
        return renamed ? Result(ShelfChange{.written = {*renamed}, .gone = from})
                       : renamed.reason();
    };
}

Edit remove(const Item& item) {
    return [name = item.name](const store::Shelf& shelf) -> Result<ShelfChange> {
        const std::optional<Reason> refusal = shelf.remove(QString::fromStdString(name));
        return refusal ? *refusal : Result(ShelfChange{.gone = name});
    };
}

Edit add(std::function<Reading()> read, const QString& unnamed) {
    return [read = std::move(read), unnamed](const store::Shelf& shelf) -> Result<ShelfChange> {
        const Reading reading = read();
        if (const std::optional<Reason> refusal = reading.refusal()) {
            return *refusal;
        }
        const Result<std::vector<Item>> added = shelf.add(reading.items, unnamed);
        return added ? Result(ShelfChange{.written = *added, .remarks = reading.remarks})
                     : added.reason();
    };
}

Result<ShelfChange> run(const Edit& edit, store::Database& database, const Collection& collection) {
    const store::Shelf shelf(database, collection);
    Result<ShelfChange> change = edit(shelf);
    if (!change) {
        return change;
    }
    Result<std::vector<Item>> own = shelf.own();
    if (!own) {
        return own.reason();
    }
    (*change).collection = &collection;
    (*change).own = std::move(*own);
    return change;
}

} // namespace conquer::gui::shelf_edits
