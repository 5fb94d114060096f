// Plays the game's effects and music on an audio thread, so that its caller never waits.
#pragma once

#include "app/audio/mixer.h"
#include "app/audio/sound_player.h"
#include "executor/worker.h"

#include <QString>

#include <atomic>
#include <chrono>
#include <memory>

namespace conquer::audio {

struct SpeakerTimeouts {
    /// An effect that has waited this long for the audio thread is dropped. Otherwise all that
    /// queued behind a slow device would sound at once, long after the fact.
    std::chrono::milliseconds effect{300};
    /// How long the end of the program waits for an audio thread that the sound server holds up.
    std::chrono::milliseconds exit{2000};
};

/// Starts no thread and opens no device until something is to be heard. With no device it is
/// silent. Qt ties its audio backend to the first thread that uses it, so an app keeps one Speaker.
class Speaker final : public SoundPlayer {
public:
    explicit Speaker(Executor& executor, SpeakerTimeouts timeouts = {});
    /// Drops the requests that are still queued, and does not wait for the audio thread.
    ~Speaker() override;

    void play(const QString& name) override;
    void setMusic(const QString& name) override;
    void setMusicPlaying(bool playing) override;
    void setMusicVolume(double zeroToOne) override;
    void setEffectsVolume(double zeroToOne) override;
    void setFolder(const QString& folder) override;

private:
    struct Playback;

    /// The first request starts the thread, and is preceded by what has been set so far.
    void post(const std::function<void(Playback&)>& request);
    void sendLevels();

    const SpeakerTimeouts _timeouts;
    Levels _levels;
    QString _folder;
    QString _music = QStringLiteral("music");
    /// All that the two threads share. Every request is a queued call that carries copies.
    const std::shared_ptr<std::atomic<bool>> _isClosed = std::make_shared<std::atomic<bool>>(false);
    Worker<Playback> _playback;
};

} // namespace conquer::audio
