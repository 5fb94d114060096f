// Adds effects and looping music into one stream. It knows no device, thread or clock.
#pragma once

#include "app/audio/limiter.h"
#include "app/audio/sound.h"

#include <memory>
#include <span>
#include <vector>

namespace conquer::audio {

/// What the player has asked to hear. Volumes run from 0 to 1, as on a slider.
struct Levels {
    double effects = 1;
    double music = 1;
    bool musicPlaying = false;

    bool wantsEffects() const { return effects > 0; }
    bool wantsMusic() const { return musicPlaying && music > 0; }
};

/// Squaring spreads the change that an ear hears over the whole of a slider.
inline float gainOf(double volume) {
    return static_cast<float>(volume * volume);
}

class Mixer {
public:
    static constexpr std::size_t maxEffects = 32;
    static constexpr double fadeSeconds = 0.08;

    /// Levels slide to their new values. Music that has faded out keeps its place.
    void setLevels(Levels levels) { _levels = levels; }
    void setMusic(std::shared_ptr<const Sound> music);
    void play(std::shared_ptr<const Sound> effect);

    /// Falls silent at once, for when nobody is listening. Music fades in at the next render.
    void cut();

    /// Whether rendering would give anything but silence.
    bool audible() const;

    void render(std::span<Frame> frames, int rate);

private:
    struct Voice {
        std::shared_ptr<const Sound> sound;
        double position = 0;
    };

    Frame nextEffects(double seconds);
    Frame nextMusic(double seconds);

    Levels _levels;
    std::vector<Voice> _effects;
    Voice _music;
    double _effectsVolume = 1;
    double _musicVolume = 0;
    Limiter _limiter;
};

} // namespace conquer::audio
