#include "app/gui/match/player_model.h"

namespace conquer::gui {

void PlayerModel::set(const Facts& facts) {
    if (std::exchange(_facts, facts) != facts) {
        emit changed();
    }
}

} // namespace conquer::gui
