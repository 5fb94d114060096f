#include "app/gui/shelf/draft_writer.h"

#include "app/gui/shelf/shelf_edits.h"
#include "app/store/item_file.h"

#include <utility>

namespace conquer::gui {
namespace {

constexpr QLatin1String baseMark("# based on ");

/// Adds a draft to the shelf under a free name. Nothing is written if it cannot be played.
Result<ShelfChange> rescueDraft(store::Database& database, const Collection& collection,
                                const std::string& stored, const QString& unnamed) {
    const Reading reading =
        store::readItemText(collection, StoredDraft::parse(QString::fromStdString(stored)).text);
    if (reading.refusal()) {
        return ShelfChange{};
    }
    return shelf_edits::run(shelf_edits::add([&] { return Reading(reading); }, unnamed), database,
                            collection);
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
    const Result<ShelfChange> rescued =
        isForeign ? rescueDraft(database, _collection, *found, unnamed) : Result(ShelfChange{});
    if (!rescued) {
        return {.failure = rescued.reason()};
    }
    const std::optional<Reason> failure = shelf.keepDraft(newest);
    _lastStored = failure ? *found : newest;
    return {*rescued, failure};
}

std::optional<std::string> DraftWriter::exchangeWaiting(std::optional<std::string> next) {
    const std::scoped_lock lock(_mutex);
    return std::exchange(_waiting, std::move(next));
}

} // namespace conquer::gui
