#include "app/gui/history/continue_offer.h"

#include "app/gui/history/archive.h"
#include "app/gui/history/match_summary.h"
#include "engine/catalog.h"

namespace conquer::gui {

void ContinueOffer::look() {
    _archive.profile().findUnfinished(
        catalog(), this, [this, look = ++_looks](const client::Profile::FoundUnfinished& found) {
            if (look == _looks) {
                _offered = found ? *found : std::nullopt;
                _summary = _offered ? summaryOf(_offered->match.facts) : _summary;
                emit changed();
            }
        });
}

void ContinueOffer::accept(GameModel* game) {
    if (_offered && game && game->session()) {
        game->session()->continueMatch(_offered);
        withdraw();
    }
}

void ContinueOffer::decline() {
    if (_offered) {
        _archive.profile().giveUpUnfinished(_offered->match.id);
        withdraw();
    }
}

void ContinueOffer::withdraw() {
    ++_looks;
    _offered.reset();
    emit changed();
}

} // namespace conquer::gui
