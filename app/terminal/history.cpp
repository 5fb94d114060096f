#include "app/terminal/history.h"

#include "app/store/data_folder.h"

#include <limits>

namespace conquer::terminal {

std::optional<Reason> showHistory(const Options& options, const Catalog& catalog,
                                  Printer& printer) {
    const QString folder = store::dataFolder(options.dataFolder);
    store::Database database(folder, [&](const Reason& sentence) { printer.notice(sentence); });
    if (const auto id = options.deleteId ? options.deleteId : options.restoreId) {
        const std::optional<Reason> failure = setListed(database, *id, !options.deleteId);
        if (!failure) {
            printer.notice(
                options.deleteId
                    ? because("Match %1 is deleted. For a day, --restore %1 brings it back.", *id)
                    : because("Match %1 is back in your history.", *id));
        }
        return failure;
    }
    constexpr int all = std::numeric_limits<int>::max();
    // These two look the hardest for damage, so they come before the list that a repair changes.
    const auto bests = listBests(database, catalog, options.gameId);
    const auto standings = listStandings(database, options.gameId, all);
    const auto matches = listMatches(database, options.gameId, all);
    if (!matches || !standings || !bests) {
        return !matches ? matches.reason() : standings ? bests.reason() : standings.reason();
    }
    printer.history({*matches, *standings, *bests});
    return std::nullopt;
}

} // namespace conquer::terminal
