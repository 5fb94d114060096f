#include "app/store/clearing.h"

#include <QDateTime>

namespace conquer::store {
namespace {

/// Less than this is soon used again.
constexpr qint64 worthShrinking = qint64{4} * 1024 * 1024;

/// `counter` is a pragma that counts pages.
Result<qint64> bytesIn(Database& database, const char* counter) {
    qint64 bytes = 0;
    const Refusal failure = database.read([&] {
        QSqlQuery row =
            database.run(QStringLiteral("SELECT %1 * page_size FROM pragma_%1, pragma_page_size")
                             .arg(QLatin1String(counter)));
        bytes = database.next(row) ? row.value(0).toLongLong() : 0;
    });
    return failure ? Result<qint64>(*failure) : bytes;
}

} // namespace

Result<qint64> historyBytes(Database& database) {
    return bytesIn(database, "page_count");
}

QString spellSize(qint64 bytes, const QLocale& locale) {
    return locale.formattedDataSize(bytes, bytes < (1 << 20) ? 0 : 1,
                                    QLocale::DataSizeTraditionalFormat);
}

Result<OldMatches> findOldMatches(Database& database, const std::string& game, int days) {
    const qint64 latest = QDateTime::currentDateTimeUtc().addDays(-days).toSecsSinceEpoch();
    OldMatches found;
    const Refusal failure = database.read([&] {
        found = {};
        database.checkRows("matches", "true");
        QSqlQuery rows = database.run("SELECT id, facts, touched, listed, game FROM matches");
        while (database.next(rows)) {
            const MatchId id = rows.value(0).toLongLong();
            const std::optional<MatchFacts> facts = readFacts(rows.value(1).toByteArray());
            const QDateTime started = QDateTime::fromString(
                QString::fromStdString(facts ? facts->started : ""), Qt::ISODate);
            const qint64 began =
                started.isValid() ? started.toSecsSinceEpoch() : rows.value(2).toLongLong();
            if ((days == 0 || began <= latest) &&
                (game.empty() || rows.value(4).toString().toStdString() == game) &&
                !isBeingPlayed(database, id)) {
                found.ids.push_back(id);
                found.listed += facts && rows.value(3).toInt() == 1 ? 1 : 0;
            }
        }
    });
    return failure ? Result<OldMatches>(*failure) : found;
}

Refusal clearMatches(Database& database, const OldMatches& matches) {
    for (const MatchId id : matches.ids) {
        // One may have been continued since it was found.
        if (Refusal failure = isBeingPlayed(database, id) ? Refusal() : eraseMatch(database, id)) {
            return failure;
        }
    }
    if (const Refusal failure = database.shrink()) {
        return because("The matches are deleted, but the room that they took is not free yet.")
            .then(*failure);
    }
    return std::nullopt;
}

void shrinkIfMostlyEmpty(Database& database) {
    const Result<qint64> all = historyBytes(database);
    const Result<qint64> unused = bytesIn(database, "freelist_count");
    if (all && unused && *unused > std::max(worthShrinking, *all / 2)) {
        database.shrink();
    }
}

} // namespace conquer::store
