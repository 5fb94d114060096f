// A player's best result in each category of each game. They are kept whether or not matches are.
#pragma once

#include "app/store/database.h"
#include "engine/core/game.h"

namespace conquer::store {

struct Best {
    std::string game;
    Feat feat;
};

/// By game and category.
Result<std::vector<Best>> listBests(Database& database);
/// In the catalog's order, and only of `game` if that is not empty.
Result<std::vector<Best>> listBests(Database& database, const Catalog& catalog,
                                    const std::string& game);
/// Keeps the result if it is the best so far, and tells whether it is. More stars than before are
/// kept either way.
Result<bool> offerBest(Database& database, const Best& result);
/// The same, inside a transaction.
bool keepIfBest(Connection& connection, const Best& result);

/// For a message, from a title as it is stored.
QString nameOfBest(const QString& game, const QString& storedTitle);
/// "0:41.2" for a time, and otherwise the number.
QString spellFigure(int figure, bool isTime);

} // namespace conquer::store
