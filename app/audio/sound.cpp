#include "app/audio/sound.h"

namespace conquer::audio {
namespace {

Frame frameAt(const Sound& sound, std::ptrdiff_t index, Ends ends) {
    const std::ptrdiff_t frames = sound.frames();
    if (index < 0 || index >= frames) {
        if (ends == Ends::Silent) {
            return {};
        }
        index = (index + frames) % frames;
    }
    const auto first = sound.samples.begin() + index * sound.channels;
    return {first[0], first[sound.channels - 1]};
}

} // namespace

Frame Sound::at(double position, Ends ends) const {
    const auto index = static_cast<std::ptrdiff_t>(position);
    const auto t = static_cast<float>(position - static_cast<double>(index));
    // A Catmull-Rom spline: straight lines between samples would add an audible hiss.
    return frameAt(*this, index - 1, ends) * (t * ((2 - t) * t - 1) / 2) +
           frameAt(*this, index, ends) * ((t * t * (3 * t - 5) + 2) / 2) +
           frameAt(*this, index + 1, ends) * (t * ((4 - 3 * t) * t + 1) / 2) +
           frameAt(*this, index + 2, ends) * (t * t * (t - 1) / 2);
}

} // namespace conquer::audio
