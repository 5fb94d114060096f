#include "app/gui/arena/arena_view.h"

#include "app/gui/arena/arena_anchor.h"

#include <QQuickWindow>
#include <QScopedValueRollback>

#include <utility>

namespace conquer::gui {

ArenaView::ArenaView(QQuickItem* parent) : QQuickItem(parent) {
    connect(this, &ArenaView::framingChanged, this, [this] { stir(false); });
}

void ArenaView::setArena(ArenaModel* arena) {
    if (_arena) {
        _arena->disconnect(this);
    }
    _arena = arena;
    if (arena) {
        connect(arena, &ArenaModel::stirred, this, &ArenaView::stir);
        connect(arena, &ArenaModel::replaced, this, &ArenaView::cut);
    }
    emit arenaChanged();
    cut();
}

bool ArenaView::shows(QPointF at, qreal slack) const {
    return QRectF({}, size()).adjusted(-slack, -slack, slack, slack).contains(spot(at));
}

void ArenaView::add(ArenaAnchor* anchor) {
    if (const auto vacant = std::ranges::find(_anchors, nullptr); vacant != _anchors.end()) {
        *vacant = anchor;
    } else {
        _anchors.push_back(anchor);
    }
}

void ArenaView::componentComplete() {
    QQuickItem::componentComplete();
    cut();
    stir(false);
}

void ArenaView::geometryChange(const QRectF& now, const QRectF& before) {
    QQuickItem::geometryChange(now, before);
    cut();
}

void ArenaView::stir(bool atOnce) {
    if (!isComponentComplete()) {
        return;
    }
    if (atOnce) {
        frame();
    }
    setResting(false);
}

void ArenaView::setResting(bool resting) {
    if (std::exchange(_isResting, resting) != resting) {
        // Starting may give a frame of its own, in the middle of whatever has changed.
        const QScopedValueRollback held(_isFraming, true);
        emit restingChanged();
    }
}

void ArenaView::frame() {
    // A pointer steers from within a frame.
    if (_isFraming || !_arena) {
        return;
    }
    const QScopedValueRollback held(_isFraming, true);
    _arena->advance();
    if (!_arena->predicted() || (_arena->motion().isResting() && _camera.isSettled())) {
        setResting(true);
    }
    aim(_arena->motion().passed());
    if (!_camera.isSettled()) {
        stir(false);
    }
}

void ArenaView::cut() {
    if (_arena && isComponentComplete()) {
        _camera.cut();
        aim(0);
    }
}

void ArenaView::aim(double passed) {
    const ArenaSeat* mine = _arena->mine();
    if (mine && mine->isPresent() && mine->player()) {
        _subject = mine->player()->seat();
    } else if (_arena->leader() >= 0) {
        _subject = _arena->leader();
    }
    for (Seat seat = 0; seat < maxSeats && !_arena->seat(_subject)->isPresent(); ++seat) {
        _subject = _arena->seat(seat)->isPresent() ? seat : _subject;
    }
    const ArenaCamera::Framing framing{uncovered(), _arena->field(), _margin, _leastScale,
                                       _closeScale};
    _camera.aim(framing, _arena->placeOf(_subject), passed);
    if (_pixel != framing.scale() || _isFollowing != framing.follows()) {
        _pixel = framing.scale();
        _isFollowing = framing.follows();
        emit pixelChanged();
    }
    _pixelRatio = window() ? window()->effectiveDevicePixelRatio() : 1;
    // Placing one may make or destroy others.
    for (std::size_t next = 0; next < _anchors.size(); ++next) { // NOLINT(modernize-loop-convert)
        if (ArenaAnchor* const anchor = _anchors[next]) {
            anchor->place();
        }
    }
    emit framed();
}

} // namespace conquer::gui
