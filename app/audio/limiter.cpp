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
    if (m_next % blockFrames == 0) {
        planBlock();
    }
    const Frame oldest = std::exchange(m_held[m_next], frame);
    m_next = (m_next + 1) % delayFrames;
    m_gain += m_slope;
    return oldest * m_gain;
}

// The gain ends each block low enough for that block and the next. So it is low enough at both ends
// of every block, and on the straight line between them.
void Limiter::planBlock() {
    float peak = ceiling;
    for (const Frame& frame : m_held) {
        peak = std::max({peak, std::abs(frame.left), std::abs(frame.right)});
    }
    const float target = std::min(ceiling / peak, m_gain * recoveryPerBlock);
    m_slope = (target - m_gain) / blockFrames;
}

} // namespace conquer::audio
