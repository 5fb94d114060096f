// Plays the game's effects and music, without ever making its caller wait. The app's is a Speaker,
// and a browser has its own.
#pragma once

#include "executor/executor.h"

#include <QString>

#include <memory>

namespace conquer::audio {

class SoundPlayer {
public:
    virtual ~SoundPlayer() = default;

    /// Plays NAME.wav over whatever else is sounding.
    virtual void play(const QString& name) = 0;

    /// The sound that loops as the music. At first it is "music".
    virtual void setMusic(const QString& name) = 0;

    /// Pausing fades out quickly, and playing resumes from the same place.
    virtual void setMusicPlaying(bool playing) = 0;

    virtual void setMusicVolume(double zeroToOne) = 0;
    virtual void setEffectsVolume(double zeroToOne) = 0;

    /// Where to look before the built-in ":/sounds". Each call has the files read afresh.
    virtual void setFolder(const QString& /*folder*/) {}
};

std::unique_ptr<SoundPlayer> makeSoundPlayer(Executor& executor);

} // namespace conquer::audio
