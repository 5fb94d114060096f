#include "app/gui/shelf/draft_writer.h"

#include "app/gui/shelf/shelf_edits.h"
#include "app/store/data_folder.h"
#include "app/store/item_file.h"

#include <QDateTime>

#include <utility>

namespace conquer::gui {
namespace {

constexpr QLatin1String baseMark("# based on ");

/// Adds a draft to the shelf under a free name. One that cannot be played goes into a file instead,
/// and the outcome's `failure` says where.
Result<DraftWriter::Outcome> rescueDraft(store::Database& database, const Collection& collection,
                                         const std::string& stored, const QString& unnamed) {
    const QString text = StoredDraft::parse(QString::fromStdString(stored)).text;
    const Reading reading = store::readItemText(collection, text);
    if (reading.refusal()) {
        const QString path = database.folder() + QDateTime::currentDateTime().toString(
                                                     u"'/draft-'yyyyMMdd-hhmmss-zzz'.txt'");
        if (const std::optional<Reason> failure = store::writePrivateFile(path, text.toUtf8())) {
            return *failure;
        }
        return DraftWriter::Outcome{
            .failure = because("Another window's draft cannot be played yet, so it is kept as %1.",
                               store::shownPath(path))};
    }
    const Result<ShelfChange> added = shelf_edits::run(
        shelf_edits::add([&] { return Reading(reading); }, unnamed), database, collection);
    if (!added) {
        return added.reason();
    }
    return DraftWriter::Outcome{*added};
}

} // namespace

StoredDraft StoredDraft::parse(const QString& stored) {
    if (!stored.startsWith(baseMark)) {
        return {stored, {}};
    }
    return {stored.section(u'\n', 1), stored.section(u'\n', 0, 0).mid(baseMark.size())};
}

QString StoredDraft::toStored() const {
    return text.isEmpty() || base.isEmpty() ? text : baseMark + base + u'\n' + text;
}

bool DraftWriter::offer(const QString& stored) {
    return !exchangeWaiting(stored.toStdString());
}

DraftWriter::Outcome DraftWriter::write(store::Database& database, const std::string& known,
                                        const QString& unnamed) {
    const store::Shelf shelf(database, _collection);
    const std::string newest = exchangeWaiting(std::nullopt).value_or("");
    const Result<std::string> found = shelf.draft();
    if (!found) {
        return {.failure = found.reason()};
    }
    const bool isForeign =
        !(*found).empty() && *found != known && *found != _lastStored && *found != newest;
    const Result<Outcome> rescue =
        isForeign ? rescueDraft(database, _collection, *found, unnamed) : Result(Outcome{});
    if (!rescue) {
        return {.failure = rescue.reason()};
    }
    const std::optional<Reason> failure = shelf.keepDraft(newest);
    _lastStored = failure ? *found : newest;
    return {(*rescue).rescued, failure ? failure : (*rescue).failure};
}

std::optional<std::string> DraftWriter::exchangeWaiting(std::optional<std::string> next) {
    const std::scoped_lock lock(_mutex);
    return std::exchange(_waiting, std::move(next));
}

} // namespace conquer::gui
