#include "app/audio/speaker.h"

#include "app/audio/exit_guard.h"
#include "app/audio/output.h"
#include "app/audio/sound_folder.h"

#include <QDeadlineTimer>

#include <algorithm>

namespace conquer::audio {
namespace {

double validVolume(double volume) {
    return volume > 0 ? std::min(volume, 1.0) : 0; // A NaN compares false, and so mutes.
}

} // namespace

/// Everything that the audio thread owns.
struct Speaker::Playback {
    SoundFolder sounds;
    Levels levels;
    QString music;
    Mixer mixer;
    Output output{mixer};

    void refresh() {
        mixer.setLevels(levels);
        if (levels.wantsMusic()) {
            mixer.setMusic(sounds.find(music));
        }
        output.wake();
    }
};

Speaker::Speaker(Executor& executor, SpeakerTimeouts timeouts)
    : _timeouts(timeouts), _folder(builtInFolder),
      _playback(executor,
                {.name = QStringLiteral("Audio"), .waitAtExit = timeouts.exit, .isUrgent = true},
                [](const auto& /*context*/) { return std::make_unique<Playback>(); }) {}

Speaker::~Speaker() {
    *_isClosed = true;
    if (_playback.hasStarted()) {
        ExitGuard::install();
    }
}

void Speaker::play(const QString& name) {
    if (!_levels.wantsEffects()) {
        return;
    }
    post([name, staleAt = QDeadlineTimer(_timeouts.effect)](Playback& playback) {
        auto effect = playback.sounds.find(name);
        if (!staleAt.hasExpired()) {
            playback.mixer.play(std::move(effect));
            playback.output.wake();
        }
    });
}

void Speaker::setMusic(const QString& name) {
    _music = name;
    sendLevels();
}

void Speaker::setMusicPlaying(bool playing) {
    _levels.musicPlaying = playing;
    sendLevels();
}

void Speaker::setMusicVolume(double zeroToOne) {
    _levels.music = validVolume(zeroToOne);
    sendLevels();
}

void Speaker::setEffectsVolume(double zeroToOne) {
    _levels.effects = validVolume(zeroToOne);
    sendLevels();
}

void Speaker::setFolder(const QString& folder) {
    _folder = folder;
    if (_playback.hasStarted()) {
        post([folder](Playback& playback) {
            playback.sounds = SoundFolder(folder);
            playback.refresh();
        });
    }
}

void Speaker::post(const std::function<void(Playback&)>& request) {
    const auto postUnlessClosed = [this](const auto& job) {
        _playback.post([isClosed = _isClosed, job](Playback& playback) {
            if (!*isClosed) {
                job(playback);
            }
        });
    };
    if (!_playback.hasStarted()) {
        postUnlessClosed([folder = _folder, levels = _levels, music = _music](Playback& playback) {
            playback.sounds = SoundFolder(folder);
            playback.levels = levels;
            playback.music = music;
            playback.refresh();
        });
    }
    postUnlessClosed(request);
}

void Speaker::sendLevels() {
    if (_playback.hasStarted() || _levels.wantsMusic()) {
        post([levels = _levels, music = _music](Playback& playback) {
            playback.levels = levels;
            playback.music = music;
            playback.refresh();
        });
    }
}

std::unique_ptr<SoundPlayer> makeSoundPlayer(Executor& executor) {
    return std::make_unique<Speaker>(executor);
}

} // namespace conquer::audio
