#include "app/gui/match/room_setup.h"

#include "app/gui/common/bot_names.h"
#include "app/gui/common/wording.h"
#include "engine/catalog.h"

namespace conquer::gui {

Result<RoomSetup> setUpRoom(const QString& gameId, int people, const QStringList& bots,
                            const QVariantMap& settings) {
    const Result<Catalog> games = net::gamesNamed(catalog(), gameId.toStdString());
    if (!games) {
        return games.reason();
    }
    std::vector<Level> levels;
    for (const QString& bot : bots) {
        const Result<Level> level = parseLevel(bot.toStdString());
        if (!level) {
            return level.reason();
        }
        levels.push_back(*level);
    }
    Settings given = settingsFrom(settings);
    const Result<Settings> own = net::takeSeatSettings(*games, given);
    if (!own) {
        return own.reason();
    }
    Result<net::RoomPlan> plan =
        net::planRoom(catalog(), gameId.toStdString(), people, levels, given);
    if (!plan) {
        return plan.reason();
    }
    (*plan).botNames = namesForBots(levels);
    return RoomSetup{*plan, {.names = {}, .settings = *own}};
}

} // namespace conquer::gui
