#include "app/gui/party/contestant_model.h"

#include "app/gui/common/wording.h"

namespace conquer::gui {

void ContestantModel::set(const net::Contestant& facts, int row, bool isMine) {
    if (_facts != facts || _row != row || _isMine != isMine) {
        _facts = facts;
        _row = row;
        _isMine = isMine;
        emit changed();
    }
}

QString ContestantModel::name() const {
    return shownName(_facts.name);
}

QString ContestantModel::headStart() const {
    return _facts.headStart ? shownText(*_facts.headStart) : QString();
}

QString ContestantModel::award() const {
    return _facts.award ? shownText(_facts.award->title) : QString();
}

QString ContestantModel::awardDetail() const {
    return _facts.award ? shownText(_facts.award->detail) : QString();
}

} // namespace conquer::gui
