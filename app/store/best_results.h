// A player's best result in each category of each game, kept in best.ini.
#pragma once

#include "engine/core/game.h"

#include <QString>

namespace conquer::store {

struct Best {
    std::string game;
    Feat feat;
};

class BestResults {
public:
    explicit BestResults(const QString& folder);

    std::optional<int> best(const std::string& game, const std::string& category) const;
    /// 0 if there are none yet.
    int stars(const std::string& game, const std::string& category) const;
    std::vector<Best> all(const std::string& game) const;
    /// Of every game in the catalog's order, or only of `game` if that is not empty.
    std::vector<Best> all(const Catalog& catalog, const std::string& game) const;
    /// Keeps the feat if it is the best so far, and tells whether it is. More stars than before are
    /// kept either way. Gives a reason if the file cannot be written.
    Result<bool> offer(const std::string& game, const Feat& feat) const;

private:
    QString _path;
};

/// "0:41.2" for a time, and otherwise the number.
QString spellFigure(int figure, bool isTime);

} // namespace conquer::store
