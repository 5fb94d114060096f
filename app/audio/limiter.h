// Turns a mix down just before it would clip.
#pragma once

#include "app/audio/sound.h"

#include <array>

namespace conquer::audio {

/// Holds sound back by a few milliseconds, so that the gain can slide down ahead of a peak.
/// Flattening the peak instead would crackle.
class Limiter {
public:
    static constexpr float ceiling = 0.9F;
    static constexpr std::size_t blockFrames = 64;
    static constexpr std::size_t delayFrames = 2 * blockFrames;

    /// Takes the next frame, and gives back the one from `delayFrames` ago.
    Frame pass(Frame frame);

private:
    void planBlock();

    std::array<Frame, delayFrames> _held{};
    std::size_t _next = 0;
    float _gain = 1;
    float _slope = 0;
};

} // namespace conquer::audio
