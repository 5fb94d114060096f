#include "app/gui/arena/arena_camera.h"

#include "app/gui/arena/arena_smoother.h"

#include <algorithm>

namespace conquer::gui {
namespace {

constexpr double followingTime = 7;
constexpr double smallestScale = 0.01;

double wholeScale(const ArenaCamera::Framing& framing) {
    return std::min((framing.view.width() - 2 * framing.margin) / framing.field.width(),
                    (framing.view.height() - 2 * framing.margin) / framing.field.height());
}

} // namespace

bool ArenaCamera::Framing::follows() const {
    return wholeScale(*this) < least;
}

double ArenaCamera::Framing::scale() const {
    return std::max(smallestScale, follows() ? close : wholeScale(*this));
}

void ArenaCamera::aim(const Framing& framing, QPointF subject, double passed) {
    const double scale = framing.scale();
    const auto keptIn = [&](double wanted, double view, double field) {
        const double half = std::min((view / 2 - framing.margin) / scale, field / 2);
        return std::clamp(wanted, half, field - half);
    };
    const QPointF centre(keptIn(subject.x(), framing.view.width(), framing.field.width()),
                         keptIn(subject.y(), framing.view.height(), framing.field.height()));
    _middle = framing.view.center();
    _isSettled =
        !_isAimed || (lengthOf(centre - _centre) < 0.05 && std::abs(scale - _scale) < 0.0005);
    _isAimed = true;
    const double part = eased(passed, followingTime);
    _centre = _isSettled ? centre : _centre + (centre - _centre) * part;
    _scale =
        _isSettled || std::abs(scale - _scale) < 0.0002 ? scale : _scale + (scale - _scale) * part;
}

} // namespace conquer::gui
