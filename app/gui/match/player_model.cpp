#include "app/gui/match/player_model.h"

#include "app/gui/common/wording.h"

namespace conquer::gui {

void PlayerModel::set(const Facts& facts) {
    if (std::exchange(_facts, facts) != facts) {
        emit changed();
    }
}

QString PlayerModel::initial() const {
    return initialOf(_facts.name);
}

} // namespace conquer::gui
