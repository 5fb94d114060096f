#include "app/gui/dots/fall.h"

#include <algorithm>
#include <cmath>

namespace conquer::gui {
namespace {

/// In rows. A new piece grows within this distance of the board, which spares the board a clip.
/// Further up it waits, or the software renderer would repaint what it passed unseen.
constexpr qreal threshold = 0.625;

} // namespace

Fall::Fall(QObject* parent) : QAbstractAnimation(parent) {
    connect(this, &Fall::changed, this, &Fall::place);
}

void Fall::to(int row) {
    stop();
    _from = _shown;
    _to = row;
    _dropTime = static_cast<int>(_fallTime * std::sqrt(std::abs(_to - _from)));
    if (_dropTime > 0) {
        start();
    } else {
        updateCurrentTime(duration());
    }
}

void Fall::enter(int from, int row) {
    _shown = from;
    _isOnBoard = from >= 0;
    to(row);
    place();
}

void Fall::updateCurrentTime(int time) {
    if (time < _dropTime) {
        const qreal share = static_cast<qreal>(time) / _dropTime;
        _shown = _from + ((_to - _from) * share * share);
    } else {
        const qreal fromTop = time < duration() ? (1.0 * (time - _dropTime) / _bounceTime) - 1 : 1;
        _shown = _to - (_bounce * (1 - (fromTop * fromTop)));
        _isOnBoard = true;
    }
    place();
}

void Fall::place() {
    if (_target) {
        _target->setY(std::round(std::max(-threshold, _shown) * _cell));
        _target->setScale(_isOnBoard ? 1 : std::clamp(1 + (_shown / threshold), 0.0, 1.0));
    }
}

} // namespace conquer::gui
