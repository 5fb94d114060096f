// Plays the game's effects and music without ever making its caller wait.
#pragma once

#include "app/audio/mixer.h"

#include <QObject>
#include <QString>

#include <memory>

namespace conquer::audio {

/// Starts no thread and opens no device until something is to be heard. With no device it is
/// silent. Qt ties its audio backend to the first thread that uses it, so an app keeps one Speaker.
class Speaker : public QObject {
    Q_OBJECT

public:
    explicit Speaker(QObject* parent = nullptr);
    ~Speaker() override;

    /// Plays NAME.wav over whatever else is sounding.
    void play(const QString& name);

    /// Pausing fades out quickly, and playing resumes from the same place.
    void setMusicPlaying(bool playing);

    void setMusicVolume(double zeroToOne);
    void setEffectsVolume(double zeroToOne);

    /// Where to look before the built-in ":/sounds". Each call has the files read afresh.
    void setFolder(const QString& folder);

private:
    class AudioThread;

    AudioThread& audioThread();
    void sendLevels();

    Levels m_levels;
    QString m_folder;
    std::unique_ptr<AudioThread> m_audioThread;
};

} // namespace conquer::audio
