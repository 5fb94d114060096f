#include "app/gui/match/player_model.h"

#include <QTextBoundaryFinder>

namespace conquer::gui {

void PlayerModel::set(const Facts& facts) {
    if (std::exchange(_facts, facts) != facts) {
        emit changed();
    }
}

QString PlayerModel::initial() const {
    QTextBoundaryFinder characters(QTextBoundaryFinder::Grapheme, _facts.name);
    return _facts.name.left(characters.toNextBoundary()).toUpper();
}

} // namespace conquer::gui
