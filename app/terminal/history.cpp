#include "app/terminal/history.h"

#include "app/store/clearing.h"
#include "app/store/data_folder.h"
#include "app/terminal/console.h"

#include <QLocale>

#include <limits>

namespace conquer::terminal {
namespace {

/// Only a person can be asked. A program says --force.
Refusal askBeforeClearing(const Options& options, int count) {
    if (options.force || count == 0) {
        return std::nullopt;
    }
    const Reason warning = because("This deletes %1 of your matches for good.", count);
    if (options.json || !console::isInteractive()) {
        return warning.then(because("To go ahead, add --force."));
    }
    console::writeError(QString::fromStdString(spell(warning) + " Type yes to go ahead."));
    const QByteArray answer = console::read().trimmed().toLower();
    return answer == "yes" || answer == "y" ? Refusal() : because("Nothing was deleted.");
}

Refusal clearHistory(const Options& options, store::Database& database, Printer& printer) {
    const Result<store::OldMatches> old =
        findOldMatches(database, options.gameId, *options.clearDays);
    if (!old) {
        return old.reason();
    }
    if (Refusal refusal = askBeforeClearing(options, old->listed)) {
        return refusal;
    }
    if (Refusal failure = clearMatches(database, *old)) {
        return failure;
    }
    const Result<qint64> bytes = historyBytes(database);
    if (!bytes) {
        return bytes.reason();
    }
    printer.notice(because("Matches deleted: %1. Your history now takes %2.", old->listed,
                           store::spellSize(*bytes, QLocale::c()).toStdString()));
    return std::nullopt;
}

} // namespace

std::optional<Reason> showHistory(const Options& options, const Catalog& catalog,
                                  Printer& printer) {
    const QString folder = store::dataFolder(options.dataFolder);
    store::Database database(folder, [&](const Reason& sentence) { printer.notice(sentence); });
    if (options.clearDays) {
        return clearHistory(options, database, printer);
    }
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
    const Result<qint64> bytes = historyBytes(database);
    const auto groups = countGroupGames(database, options.gameId);
    printer.history({*matches, *standings, groups ? *groups : store::GroupRecords(), *bests,
                     bytes ? *bytes : 0});
    return std::nullopt;
}

} // namespace conquer::terminal
