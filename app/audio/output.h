// Feeds a mixer to the default audio device, and holds the device only while there is sound.
#pragma once

#include "app/audio/mixer.h"
#include "app/audio/pulse_guard.h"

#include <QDeadlineTimer>
#include <QObject>
#include <QTimer>

#include <atomic>
#include <chrono>
#include <memory>

class QAudioDevice;
class QAudioSink;
class QIODevice;
class QMediaDevices;

namespace conquer::audio {

/// Any call may block on the system's sound server, so this belongs on a thread of its own.
class Output : public QObject {
public:
    /// Sets `keepsLock` if Qt leaves PulseAudio locked by this thread. Nothing more is heard then.
    Output(Mixer& mixer, std::atomic<bool>& keepsLock);
    ~Output() override;

    /// Call when the mixer may have become audible.
    void wake();

private:
    void open();
    bool start(const QAudioDevice& device);
    void feed();
    void close();
    void fail();
    void followDefaultDevice();

    Mixer& m_mixer;
    std::atomic<bool>& m_keepsLock;
    std::unique_ptr<QMediaDevices> m_devices;
    std::unique_ptr<QAudioSink> m_sink;
    /// The last one that played. After an underrun, Qt 6.4 calls into it when PulseAudio answers,
    /// even once it is stopped. By the time that the next has opened, every answer has come.
    std::unique_ptr<QAudioSink> m_spent;
    QIODevice* m_stream = nullptr;
    QByteArray m_deviceId;
    PulseGuard m_pulse;
    QTimer m_feeding;
    QTimer m_retry;
    QDeadlineTimer m_restAt;
    QDeadlineTimer m_stalledAt;
    QDeadlineTimer m_reopenAt;
    std::chrono::milliseconds m_backOff;
};

} // namespace conquer::audio
