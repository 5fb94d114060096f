#include "app/store/shelf.h"

#include "app/store/item_file.h"
#include "app/store/untold.h"
#include "net/core/wire/plain_text.h"

#include <QFileInfo>
#include <QSet>

namespace conquer::store {
namespace {

Item itemIn(const QSqlQuery& row) {
    return {row.value(0).toString().toStdString(), row.value(1).toString().toStdString()};
}

/// The name itself if it is free, and otherwise with the next number that is.
QString freeName(const QString& name, const QSet<QString>& taken, int& number) {
    QString candidate = name;
    while (taken.contains(itemKey(candidate))) {
        const QString suffix = u' ' + QString::number(++number);
        candidate = net::plainName(name, maxItemNameCharacters - static_cast<int>(suffix.size()),
                                   maxItemNameBytes - suffix.size()) +
                    suffix;
    }
    return candidate;
}

} // namespace

QString itemKey(const QString& name) {
    return net::composed(net::plainText(name).simplified()).toCaseFolded();
}

Result<QString> checkItemName(const QString& name) {
    const QString plain = net::plainText(name).simplified();
    if (linesOf(plain.toStdString() + "\n").front().text.empty()) {
        return because("Give it a name first.");
    }
    if (net::plainName(plain, maxItemNameCharacters, SIZE_MAX) != plain) {
        return because("A name may be at most %1 characters long.", maxItemNameCharacters);
    }
    if (plain.toStdString().size() > maxItemNameBytes) {
        return because("That name is too long. Emoji take more space than letters.");
    }
    return plain;
}

std::optional<Reason> chooseItems(const Catalog& catalog, const QString& folder, Settings& settings,
                                  std::vector<Reason>& remarks) {
    // News of a repair waits until there is a screen to show it on.
    Database database(folder, {});
    for (const Game* game : catalog) {
        const Collection* collection = game->info().collection;
        for (const Setting& setting : game->info().settings) {
            const auto given = settings.find(setting.key);
            if (!collection || setting.key != collection->setting || given == settings.end() ||
                given->second.find('\n') != std::string::npos) {
                continue;
            }
            const Result<std::string> value =
                Shelf(database, *collection).choose(QString::fromStdString(given->second), remarks);
            if (value) {
                given->second = *value;
            } else if (given->second != setting.fallback) {
                const Reason refusal =
                    because("That %1 cannot be played.", setting.key).then(value.reason());
                const std::optional<Reason> damage = takeUntold(folder);
                return damage ? refusal.then(*damage) : refusal;
            }
        }
    }
    return std::nullopt;
}

Result<std::vector<Item>> Shelf::own() const {
    std::vector<Item> items;
    const std::optional<Reason> failure = _database.read([&] {
        items.clear();
        _database.checkTable("items");
        _database.checkRows("items", "kind = ?", {kind()});
        QSqlQuery rows =
            _database.run("SELECT name, body FROM items WHERE kind = ? ORDER BY id", {kind()});
        while (_database.next(rows)) {
            items.push_back(itemIn(rows));
        }
    });
    return failure ? Result<std::vector<Item>>(*failure) : items;
}

Result<Item> Shelf::find(const QString& name) const {
    if (const Item* builtIn = _collection.findBuiltIn(name.toStdString())) {
        return *builtIn;
    }
    std::optional<Item> item;
    const std::optional<Reason> failure = _database.read([&] {
        item = ownCalled(name);
        if (!item) {
            _database.checkTable("items");
        }
    });
    return item ? Result(*item) : failure.value_or(missing(name));
}

Result<std::string> Shelf::choose(const QString& nameOrPath, std::vector<Reason>& remarks) const {
    if (const Item* builtIn = _collection.findBuiltIn(nameOrPath.toStdString())) {
        return builtIn->name;
    }
    const Result<Item> kept = find(nameOrPath);
    if (kept || !QFileInfo::exists(nameOrPath)) {
        return kept ? Result(kept->text()) : kept.reason();
    }
    const Reading reading = readItemFile(_collection, nameOrPath);
    if (const std::optional<Reason> refusal = reading.refusal()) {
        return *refusal;
    }
    remarks.insert(remarks.end(), reading.remarks.begin(), reading.remarks.end());
    Item item = reading.items.front();
    const QString name =
        item.name.empty() ? nameFromPath(nameOrPath) : QString::fromStdString(item.name);
    item.name = net::plainName(name, maxItemNameCharacters, maxItemNameBytes).toStdString();
    return item.text();
}

Result<Item> Shelf::save(const QString& name, const std::string& text, bool replace) const {
    const Result<QString> checked = checkItemName(name);
    const Reading reading = _collection.read(linesOf(text));
    std::optional<Reason> refusal = checked ? reading.refusal() : checked.reason();
    if (refusal) {
        return *refusal;
    }
    const Item item{checked->toStdString(), reading.items.front().body};
    const std::optional<Reason> failure = _database.write([&] {
        refusal = refuseName(*checked, replace);
        refusal = refusal || ownCalled(*checked) ? refusal : refuseMore(1);
        if (!refusal) {
            put(item);
        }
    });
    _database.settle();
    refusal = failure ? failure : refusal;
    return refusal ? Result<Item>(*refusal) : item;
}

Result<Item> Shelf::rename(const QString& from, const QString& to, bool replace) const {
    const Result<QString> checked = checkItemName(to);
    if (!checked) {
        return checked.reason();
    }
    if (const Item* builtIn = _collection.findBuiltIn(from.toStdString())) {
        return because("“%1” is built in, and cannot be renamed.", builtIn->name);
    }
    Result<Item> result = missing(from);
    const std::optional<Reason> failure = _database.write([&] {
        const std::optional<Item> item = ownCalled(from);
        const std::optional<Reason> refusal =
            refuseName(*checked, replace || itemKey(from) == itemKey(to));
        if (!item || refusal) {
            result = item ? *refusal : missing(from);
            return;
        }
        _database.run("UPDATE OR REPLACE items SET key = ?, name = ? WHERE kind = ? AND key = ?",
                      {itemKey(to), *checked, kind(), itemKey(from)});
        result = Item{checked->toStdString(), item->body};
    });
    _database.settle();
    return failure ? *failure : result;
}

Result<std::vector<Item>> Shelf::add(std::vector<Item> items, const QString& unnamed) const {
    const auto fitted = [](const QString& name) {
        return net::plainName(name, maxItemNameCharacters, maxItemNameBytes);
    };
    QStringList wanted;
    for (const Item& item : items) {
        const QString given = fitted(QString::fromStdString(item.name));
        const QString name = given.isEmpty() ? fitted(unnamed) : given;
        wanted.append(checkItemName(name) ? name : kind());
    }
    std::optional<Reason> refusal;
    const std::optional<Reason> failure = _database.write([&] {
        refusal = refuseMore(items.size());
        QSet<QString> taken;
        for (const Item& builtIn : _collection.builtIn()) {
            taken.insert(itemKey(QString::fromStdString(builtIn.name)));
        }
        QSqlQuery rows = _database.run("SELECT key FROM items WHERE kind = ?", {kind()});
        while (_database.next(rows)) {
            taken.insert(rows.value(0).toString());
        }
        std::map<QString, int> lastNumbers;
        for (qsizetype at = 0; !refusal && at < wanted.size(); ++at) {
            const QString name =
                freeName(wanted[at], taken, lastNumbers.try_emplace(wanted[at], 1).first->second);
            taken.insert(itemKey(name));
            items[at].name = name.toStdString();
            put(items[at]);
        }
    });
    _database.settle();
    refusal = failure ? failure : refusal;
    return refusal ? Result<std::vector<Item>>(*refusal) : items;
}

std::optional<Reason> Shelf::remove(const QString& name) const {
    if (const Item* builtIn = _collection.findBuiltIn(name.toStdString())) {
        return because("“%1” is built in, and cannot be deleted.", builtIn->name);
    }
    bool isGone = false;
    const std::optional<Reason> failure = _database.write([&] {
        isGone =
            _database.run("DELETE FROM items WHERE kind = ? AND key = ?", {kind(), itemKey(name)})
                .numRowsAffected() > 0;
    });
    return failure || isGone ? failure : missing(name);
}

Result<std::string> Shelf::draft() const {
    std::string text;
    const std::optional<Reason> failure = _database.read([&] {
        _database.checkTable("drafts");
        _database.checkRows("drafts", "TRUE");
        QSqlQuery row = _database.run("SELECT body FROM drafts WHERE kind = ?", {kind()});
        text = _database.next(row) ? row.value(0).toString().toStdString() : "";
    });
    return failure ? Result<std::string>(*failure) : text;
}

std::optional<Reason> Shelf::keepDraft(const std::string& text) const {
    return _database.write([&] {
        _database.run("INSERT OR REPLACE INTO drafts (kind, body) VALUES (?, coalesce(?, ''))",
                      {kind(), QString::fromStdString(text)});
    });
}

Reason Shelf::missing(const QString& name) const {
    return because("Nothing is called “%1” here.", excerpt(name.toStdString()));
}

std::optional<Item> Shelf::ownCalled(const QString& name) const {
    _database.checkRows("items", "kind = ? AND key = ?", {kind(), itemKey(name)});
    QSqlQuery row = _database.run("SELECT name, body FROM items WHERE kind = ? AND key = ?",
                                  {kind(), itemKey(name)});
    return _database.next(row) ? std::optional(itemIn(row)) : std::nullopt;
}

std::optional<Reason> Shelf::refuseName(const QString& name, bool replace) const {
    if (const Item* builtIn = _collection.findBuiltIn(itemKey(name).toStdString())) {
        return because("“%1” is built in. Choose another name.", builtIn->name);
    }
    const std::optional<Item> taken = replace ? std::nullopt : ownCalled(name);
    return taken ? std::optional(because("You already have one called “%1”.", taken->name))
                 : std::nullopt;
}

std::optional<Reason> Shelf::refuseMore(std::size_t count) const {
    QSqlQuery row = _database.run("SELECT count(*) FROM items WHERE kind = ?", {kind()});
    const qint64 kept = _database.next(row) ? row.value(0).toLongLong() : 0;
    if (kept + static_cast<qint64>(count) > maxOwnItems) {
        return because("You can keep at most %1. Delete some first.", maxOwnItems);
    }
    return std::nullopt;
}

void Shelf::put(const Item& item) const {
    const QString name = QString::fromStdString(item.name);
    _database.run(
        "INSERT INTO items (kind, key, name, body) VALUES (?, ?, ?, ?) "
        "ON CONFLICT (kind, key) DO UPDATE SET name = excluded.name, body = excluded.body",
        {kind(), itemKey(name), name, QString::fromStdString(item.body)});
}

} // namespace conquer::store
