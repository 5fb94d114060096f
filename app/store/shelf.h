// The levels and decks that a player has made or imported. Names are keys in the database and never
// reach a file system. Two names that differ only in case are the same.
#pragma once

#include "app/store/database.h"
#include "engine/core/game.h"

namespace conquer::store {

constexpr int maxItemNameCharacters = 40;
constexpr int maxOwnItems = 10'000;

class Shelf {
public:
    Shelf(Database& database, const Collection& collection)
        : _database(database), _collection(collection) {}

    /// The player's own, oldest first.
    Result<std::vector<Item>> own() const;
    /// Built in or the player's own.
    Result<Item> find(const QString& name) const;
    /// The value for the setting, from a name or the path of a file.
    Result<std::string> choose(const QString& nameOrPath, std::vector<Reason>& remarks) const;

    /// Each gives the item as it is now kept. Only what can be played is kept, and a name that is
    /// taken is refused unless `replace` is set. What is built in is never replaced.
    Result<Item> save(const QString& name, const std::string& text, bool replace) const;
    Result<Item> rename(const QString& from, const QString& to, bool replace) const;
    /// Adds all or none, and replaces nothing: a name that is taken gets a number.
    Result<std::vector<Item>> add(std::vector<Item> items, const QString& unnamed) const;
    std::optional<Reason> remove(const QString& name) const;

    /// Work in progress, which may be anything. An empty text is no draft.
    Result<std::string> draft() const;
    std::optional<Reason> keepDraft(const std::string& text) const;

private:
    QString kind() const { return QString::fromStdString(_collection.setting); }
    Reason missing(const QString& name) const;
    /// These four only inside a transaction.
    std::optional<Item> ownCalled(const QString& name) const;
    std::optional<Reason> refuseName(const QString& name, bool replace) const;
    std::optional<Reason> refuseMore(std::size_t count) const;
    void put(const Item& item) const;

    Database& _database;
    const Collection& _collection;
};

/// Replaces each name or path of a level or deck among the settings by its value. What the
/// player should know about how a file was read is added to `remarks`.
std::optional<Reason> chooseItems(const Catalog& catalog, const QString& folder, Settings& settings,
                                  std::vector<Reason>& remarks);

/// Plain and trimmed. Gives the reason if it is empty or too long.
Result<QString> checkItemName(const QString& name);

/// The same for names that count as one.
QString itemKey(const QString& name);

} // namespace conquer::store
