// The changes that can be made to a player's levels or decks. Each function returns a job for the
// store's thread, which owns all that it reads.
#pragma once

#include "app/gui/common/shelf_change.h"
#include "app/store/shelf.h"

#include <functional>

namespace conquer::gui::shelf_edits {

using Edit = std::function<Result<ShelfChange>(const store::Shelf&)>;

/// A hash of the item's contents, which does not depend on its name.
QString stampOf(const Item& item);

Edit save(const QString& name, const QString& text, bool replace);
/// Writes nothing if an item of that name exists with a stamp other than `base`.
Edit saveOver(const QString& name, const QString& text, const QString& base);
Edit rename(const Item& item, const QString& to, bool replace);
Edit remove(const Item& item);
/// Adds all that `read` finds, under names that are free. `unnamed` is for an item with no name.
Edit add(std::function<Reading()> read, const QString& unnamed);

/// Runs the edit, and completes its result with all of the player's items as they are afterwards.
Result<ShelfChange> run(const Edit& edit, store::Database& database, const Collection& collection);

} // namespace conquer::gui::shelf_edits
