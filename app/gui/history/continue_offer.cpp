#include "app/gui/history/continue_offer.h"

#include "app/gui/history/archive.h"
#include "app/gui/history/match_summary.h"
#include "engine/catalog.h"

namespace conquer::gui {

void ContinueOffer::look() {
    _archive.store().run(
        [](store::Database& database) { return findUnfinished(database, catalog()); }, this,
        [this, look = ++_looks](const Result<std::optional<store::Unfinished>>& found) {
            if (look == _looks) {
                _offered = found ? *found : std::nullopt;
                _summary = _offered ? summaryOf(_offered->match.facts) : _summary;
                emit changed();
            }
        });
}

void ContinueOffer::accept(GameModel* game) {
    if (!_offered || !game) {
        return;
    }
    // Another copy may have played on since the offer was made.
    const auto refresh = [offered = *_offered](store::Database& database) {
        const Result<std::optional<store::Unfinished>> found = findUnfinished(database, catalog());
        return found && *found && (*found)->match.id == offered.match.id ? **found : offered;
    };
    _archive.store().run(refresh, game, [this, game](const store::Unfinished& latest) {
        // In this order, because entering a room closes the recorder. Its updates come later.
        game->resume(latest.saved);
        _archive.recorder().continueWith(latest.match);
    });
    withdraw();
}

void ContinueOffer::decline() {
    if (_offered) {
        _archive.store().run(
            [id = _offered->match.id](store::Database& database) { giveUpMatch(database, id); });
        withdraw();
    }
}

void ContinueOffer::withdraw() {
    ++_looks;
    _offered.reset();
    emit changed();
}

} // namespace conquer::gui
