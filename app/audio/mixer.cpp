#include "app/audio/mixer.h"

#include <algorithm>
#include <cmath>

namespace conquer::audio {
namespace {

double slide(double volume, double target, double seconds) {
    const double step = seconds / Mixer::fadeSeconds;
    return std::clamp(target, volume - step, volume + step);
}

/// Squaring spreads the change that an ear hears over the whole of a slider.
float gainOf(double volume) {
    return static_cast<float>(volume * volume);
}

} // namespace

void Mixer::setMusic(std::shared_ptr<const Sound> music) {
    if (music == m_music.sound) {
        return;
    }
    // A designer who saves an edit wants to hear it from the same bar.
    double position = 0;
    if (music && m_music.sound) {
        position = std::fmod(m_music.position * music->rate / m_music.sound->rate,
                             static_cast<double>(music->frames()));
    }
    m_music = {std::move(music), position};
    m_musicVolume = 0;
}

void Mixer::play(std::shared_ptr<const Sound> effect) {
    // Two copies that start together would only be one at twice the level.
    const bool justStarted = std::ranges::any_of(m_effects, [&](const Voice& voice) {
        return voice.sound == effect && voice.position == 0;
    });
    if (!effect || !m_levels.wantsEffects() || justStarted) {
        return;
    }
    if (m_effects.empty()) {
        m_effectsVolume = m_levels.effects;
    } else if (m_effects.size() == maxEffects) {
        m_effects.erase(m_effects.begin());
    }
    m_effects.push_back({std::move(effect)});
}

void Mixer::cut() {
    m_effects.clear();
    m_musicVolume = 0;
    m_limiter = {};
}

bool Mixer::audible() const {
    return !m_effects.empty() || (m_music.sound && (m_levels.wantsMusic() || m_musicVolume > 0));
}

void Mixer::render(std::span<Frame> frames, int rate) {
    const double seconds = 1.0 / rate;
    for (Frame& frame : frames) {
        frame = m_limiter.pass(nextEffects(seconds) + nextMusic(seconds));
    }
}

Frame Mixer::nextEffects(double seconds) {
    Frame sum;
    for (Voice& voice : m_effects) {
        sum = sum + voice.sound->at(voice.position, Ends::Silent);
        voice.position += voice.sound->rate * seconds;
    }
    m_effectsVolume = slide(m_effectsVolume, m_levels.effects, seconds);
    std::erase_if(m_effects, [this](const Voice& voice) {
        return m_effectsVolume == 0 || voice.position >= static_cast<double>(voice.sound->frames());
    });
    return sum * gainOf(m_effectsVolume);
}

Frame Mixer::nextMusic(double seconds) {
    m_musicVolume = slide(m_musicVolume, m_levels.wantsMusic() ? m_levels.music : 0, seconds);
    if (!m_music.sound || m_musicVolume == 0) {
        return {};
    }
    const Sound& music = *m_music.sound;
    const Frame frame = music.at(m_music.position, Ends::Looped);
    m_music.position =
        std::fmod(m_music.position + music.rate * seconds, static_cast<double>(music.frames()));
    return frame * gainOf(m_musicVolume);
}

} // namespace conquer::audio
