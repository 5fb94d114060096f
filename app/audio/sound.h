// A decoded sound, which can be read at any sample rate.
#pragma once

#include <cstddef>
#include <vector>

namespace conquer::audio {

/// One instant of stereo sound. Full scale is 1.
struct Frame {
    float left = 0;
    float right = 0;

    Frame operator+(Frame other) const { return {left + other.left, right + other.right}; }
    Frame operator*(float gain) const { return {left * gain, right * gain}; }
};

/// What lies beyond a sound's ends.
enum class Ends { Silent, Looped };

/// Kept at its file's rate, so that loading is quick and a change of device needs no reload.
struct Sound {
    int rate = 0;
    int channels = 1;           ///< 1 or 2.
    std::vector<float> samples; ///< Interleaved, and never empty.

    std::ptrdiff_t frames() const { return std::ssize(samples) / channels; }

    /// The sound at a position in frames, which may fall between two of them.
    Frame at(double position, Ends ends) const;
};

} // namespace conquer::audio
