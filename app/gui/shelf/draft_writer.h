// Saves the level or deck that is being edited, so that it survives the app. An editor offers its
// draft at every stroke, and only the newest is written, so writes never pile up.
#pragma once

#include "app/gui/common/shelf_change.h"
#include "app/store/database.h"

#include <mutex>

namespace conquer::gui {

/// A draft and the stamp of the item that it was made from. They are stored as one text, so that
/// the two never part.
struct StoredDraft {
    QString text;
    QString base;

    static StoredDraft parse(const QString& stored);
    QString toStored() const;
};

/// Shared between the model, which calls `offer`, and the store's thread, which calls `write`.
class DraftWriter {
public:
    struct Outcome {
        /// Has an item in `written` if another window's draft was moved to the shelf to save it.
        ShelfChange rescued = {};
        std::optional<Reason> failure = std::nullopt;
    };

    explicit DraftWriter(const Collection& collection) : _collection(collection) {}

    /// Returns true if a call of `write` must be queued, and false if one is already waiting.
    [[nodiscard]] bool offer(const QString& stored);
    /// Writes the newest offer. `known` is the draft that the model last showed. Any other that is
    /// found in the store is another window's, and is rescued, as `unnamed` if it has no name.
    Outcome write(store::Database& database, const std::string& known, const QString& unnamed);

private:
    std::optional<std::string> exchangeWaiting(std::optional<std::string> next);

    const Collection& _collection;
    std::mutex _mutex;
    std::optional<std::string> _waiting;
    /// What the last write left in the store. Only the store's thread touches it.
    std::string _lastStored;
};

} // namespace conquer::gui
