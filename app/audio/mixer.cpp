#include "app/audio/mixer.h"

#include <algorithm>
#include <cmath>

namespace conquer::audio {
namespace {

double slide(double volume, double target, double seconds) {
    const double step = seconds / Mixer::fadeSeconds;
    return std::clamp(target, volume - step, volume + step);
}

} // namespace

void Mixer::setMusic(std::shared_ptr<const Sound> music) {
    if (music == _music.sound) {
        return;
    }
    // A designer who saves an edit wants to hear it from the same bar.
    double position = 0;
    if (music && _music.sound) {
        position = std::fmod(_music.position * music->rate / _music.sound->rate,
                             static_cast<double>(music->frames()));
    }
    _music = {std::move(music), position};
    _musicVolume = 0;
}

void Mixer::play(std::shared_ptr<const Sound> effect) {
    // Two copies that start together would only be one at twice the level.
    const bool justStarted = std::ranges::any_of(
        _effects, [&](const Voice& voice) { return voice.sound == effect && voice.position == 0; });
    if (!effect || !_levels.wantsEffects() || justStarted) {
        return;
    }
    if (_effects.empty()) {
        _effectsVolume = _levels.effects;
    } else if (_effects.size() == maxEffects) {
        _effects.erase(_effects.begin());
    }
    _effects.push_back({std::move(effect)});
}

void Mixer::cut() {
    _effects.clear();
    _musicVolume = 0;
    _limiter = {};
}

bool Mixer::audible() const {
    return !_effects.empty() || (_music.sound && (_levels.wantsMusic() || _musicVolume > 0));
}

void Mixer::render(std::span<Frame> frames, int rate) {
    const double seconds = 1.0 / rate;
    for (Frame& frame : frames) {
        frame = _limiter.pass(nextEffects(seconds) + nextMusic(seconds));
    }
}

Frame Mixer::nextEffects(double seconds) {
    Frame sum;
    for (Voice& voice : _effects) {
        sum = sum + voice.sound->at(voice.position, Ends::Silent);
        voice.position += voice.sound->rate * seconds;
    }
    _effectsVolume = slide(_effectsVolume, _levels.effects, seconds);
    std::erase_if(_effects, [this](const Voice& voice) {
        return _effectsVolume == 0 || voice.position >= static_cast<double>(voice.sound->frames());
    });
    return sum * gainOf(_effectsVolume);
}

Frame Mixer::nextMusic(double seconds) {
    _musicVolume = slide(_musicVolume, _levels.wantsMusic() ? _levels.music : 0, seconds);
    if (!_music.sound || _musicVolume == 0) {
        return {};
    }
    const Sound& music = *_music.sound;
    const Frame frame = music.at(_music.position, Ends::Looped);
    _music.position =
        std::fmod(_music.position + music.rate * seconds, static_cast<double>(music.frames()));
    return frame * gainOf(_musicVolume);
}

} // namespace conquer::audio
