#include "app/store/best_results.h"

#include "app/store/reason_json.h"

#include <algorithm>
#include <iterator>

namespace conquer::store {

Result<std::vector<Best>> listBests(Database& database) {
    std::vector<Best> bests;
    const std::optional<Reason> failure = database.read([&] {
        bests.clear();
        database.checkTable("bests");
        database.checkRows("bests", "TRUE");
        QSqlQuery rows = database.run("SELECT game, category, figure, is_time, title, stars "
                                      "FROM bests ORDER BY game, category");
        while (database.next(rows)) {
            bests.push_back({rows.value(0).toString().toStdString(),
                             {rows.value(1).toString().toStdString(), rows.value(2).toInt(),
                              rows.value(3).toBool(), reasonFromJson(rows.value(4).toString()),
                              rows.value(5).toInt()}});
        }
    });
    return failure ? Result<std::vector<Best>>(*failure) : bests;
}

Result<std::vector<Best>> listBests(Database& database, const Catalog& catalog,
                                    const std::string& game) {
    const Result<std::vector<Best>> all = listBests(database);
    if (!all) {
        return all.reason();
    }
    std::vector<Best> bests;
    for (const Game* each : catalog) {
        std::ranges::copy_if(*all, std::back_inserter(bests), [&](const Best& best) {
            return best.game == each->info().id && (game.empty() || game == best.game);
        });
    }
    return bests;
}

Result<bool> offerBest(Database& database, const Best& result) {
    bool isBest = false;
    const std::optional<Reason> failure = database.write([&] {
        database.checkTable("bests");
        database.checkRows("bests", "TRUE");
        isBest = keepIfBest(database.connection(), result);
    });
    database.settle();
    return failure ? Result<bool>(because("Your best result could not be saved.").then(*failure))
                   : isBest;
}

bool keepIfBest(Connection& connection, const Best& result) {
    const Feat& feat = result.feat;
    const QString game = QString::fromStdString(result.game);
    const QString category = QString::fromStdString(feat.category);
    const QVariant kept = connection.value(
        "SELECT figure FROM bests WHERE game = ? AND category = ?", {game, category});
    const int before = kept.toInt();
    const bool isBest =
        kept.isNull() || (feat.isTime ? feat.figure < before : feat.figure > before);
    connection.run(
        "INSERT INTO bests (game, category, figure, is_time, stars, title) VALUES (?, ?, ?, ?, ?, "
        "?) "
        "ON CONFLICT (game, category) DO UPDATE SET figure = excluded.figure, "
        "is_time = excluded.is_time, stars = max(stars, excluded.stars), title = excluded.title",
        {game, category, isBest ? feat.figure : before, feat.isTime, feat.stars,
         reasonToJson(feat.title)});
    return isBest;
}

QString nameOfBest(const QString& game, const QString& storedTitle) {
    return QString::fromStdString(spell(reasonFromJson(storedTitle))) + " (" + game + u')';
}

QString spellFigure(int figure, bool isTime) {
    if (!isTime) {
        return QString::number(figure);
    }
    const int tenths = figure / 100;
    return QString::asprintf("%d:%02d.%d", tenths / 600, tenths / 10 % 60, tenths % 10);
}

} // namespace conquer::store
