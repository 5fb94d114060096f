#include "app/audio/limiter.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace conquer::audio {
namespace {

/// Slow enough that the gain does not follow the waves of a low note.
constexpr float recoveryPerBlock = 1.005F;

} // namespace

Frame Limiter::pass(Frame frame) {
    if (_next % blockFrames == 0) {
        planBlock();
    }
    const Frame oldest = std::exchange(_held[_next], frame);
    _next = (_next + 1) % delayFrames;
    _gain += _slope;
    return oldest * _gain;
}

// The gain ends each block low enough for that block and the next. So it is low enough at both ends
// of every block, and on the straight line between them.
void Limiter::planBlock() {
    float peak = ceiling;
    for (const Frame& frame : _held) {
        peak = std::max({peak, std::abs(frame.left), std::abs(frame.right)});
    }
    const float target = std::min(ceiling / peak, _gain * recoveryPerBlock);
    _slope = (target - _gain) / blockFrames;
}

} // namespace conquer::audio
