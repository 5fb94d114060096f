#include "app/audio/output.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QMediaDevices>
#include <QMutex>

#include <algorithm>
#include <utility>

namespace conquer::audio {
namespace {

using namespace std::chrono_literals;

/// How far the mix runs ahead of the ear. Less would stutter on a busy machine.
constexpr std::chrono::microseconds bufferTime = 60ms;
constexpr auto feedInterval = 10ms;
/// The device stays open through the gaps in play, because waking one can swallow a short sound.
constexpr auto linger = 2s;
/// Some backends report a lost device only by taking no more sound.
constexpr auto stallTime = 5s;
/// Qt 6.4 does not announce new PulseAudio devices, so waiting music has to look for one.
constexpr auto lookInterval = 2s;
/// Qt may warn at each attempt on a broken device, so the attempts grow rarer.
constexpr std::chrono::milliseconds firstBackOff = 1s;
constexpr std::chrono::milliseconds longestBackOff = 64s;

QAudioFormat formatFor(const QAudioDevice& device) {
    const QAudioFormat preferred = device.preferredFormat();
    QAudioFormat format;
    format.setSampleRate(preferred.sampleRate());
    format.setChannelConfig(QAudioFormat::ChannelConfigStereo);
    format.setSampleFormat(QAudioFormat::Int16);
    return device.isFormatSupported(format) ? format : preferred;
}

template <class Sample>
void append(QByteArray& bytes, double value) {
    const auto sample = static_cast<Sample>(value);
    bytes.append(reinterpret_cast<const char*>(&sample), sizeof sample);
}

void appendSample(QByteArray& bytes, double sample, QAudioFormat::SampleFormat format) {
    switch (format) {
    case QAudioFormat::UInt8:
        return append<quint8>(bytes, 0x80 + sample * 0x7f);
    case QAudioFormat::Int16:
        return append<qint16>(bytes, sample * 0x7fff);
    case QAudioFormat::Int32:
        return append<qint32>(bytes, sample * 0x7fff'ffff);
    default:
        return append<float>(bytes, sample);
    }
}

QByteArray encode(std::span<const Frame> frames, const QAudioFormat& format) {
    QByteArray bytes;
    bytes.reserve(std::ssize(frames) * format.bytesPerFrame());
    for (const Frame& frame : frames) {
        if (format.channelCount() == 1) {
            appendSample(bytes, (frame.left + frame.right) / 2, format.sampleFormat());
            continue;
        }
        appendSample(bytes, frame.left, format.sampleFormat());
        appendSample(bytes, frame.right, format.sampleFormat());
        for (int channel = 2; channel < format.channelCount(); ++channel) {
            appendSample(bytes, 0, format.sampleFormat());
        }
    }
    return bytes;
}

void keepUntilExit(std::unique_ptr<QAudioSink> sink) {
    static QBasicMutex turn;
    static auto* const kept = new std::vector<std::unique_ptr<QAudioSink>>;
    const QMutexLocker lock(&turn);
    kept->push_back(std::move(sink));
}

/// Qt 6.4 delivers pending events while it destroys a sink, which would re-enter the caller.
void discard(std::unique_ptr<QAudioSink> sink) {
    if (sink) {
        sink.release()->deleteLater();
    }
}

} // namespace

Output::Output(Mixer& mixer, std::atomic<bool>& keepsLock)
    : m_mixer(mixer), m_keepsLock(keepsLock), m_backOff(firstBackOff) {
    m_feeding.setTimerType(Qt::PreciseTimer);
    m_feeding.setInterval(feedInterval);
    connect(&m_feeding, &QTimer::timeout, this, &Output::feed);
    m_retry.setSingleShot(true);
    m_retry.setInterval(lookInterval);
    connect(&m_retry, &QTimer::timeout, this, &Output::wake);
}

Output::~Output() {
    close();
    if (m_spent) {
        keepUntilExit(std::move(m_spent));
    }
}

void Output::wake() {
    if (m_sink || !m_mixer.audible()) {
        return;
    }
    if (m_reopenAt.hasExpired()) {
        open();
    }
    if (!m_sink) {
        m_mixer.cut();
        if (m_mixer.audible() && !m_retry.isActive()) {
            m_retry.start();
        }
    }
}

void Output::open() {
    if (!m_devices) {
        m_devices = std::make_unique<QMediaDevices>();
        connect(m_devices.get(), &QMediaDevices::audioOutputsChanged, this,
                &Output::followDefaultDevice, Qt::QueuedConnection);
    }
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    m_deviceId = device.id();
    m_pulse.noteConnections();
    if (!device.isNull() && !start(device)) {
        fail();
    }
}

bool Output::start(const QAudioDevice& device) {
    const QAudioFormat format = formatFor(device);
    if (!format.isValid() || m_pulse.connectionLost()) {
        return false;
    }
    m_sink = std::make_unique<QAudioSink>(device, format);
    m_sink->setBufferSize(format.bytesForDuration(bufferTime.count()));
    m_stream = m_sink->start();
    m_pulse.noteConnections();
    if (!m_stream) {
        return false;
    }
    discard(std::move(m_spent));
    m_restAt.setRemainingTime(linger);
    m_stalledAt.setRemainingTime(stallTime);
    m_feeding.start();
    QMetaObject::invokeMethod(this, &Output::feed, Qt::QueuedConnection);
    return true;
}

void Output::feed() {
    if (!m_sink) {
        return;
    }
    if (m_mixer.audible()) {
        m_restAt.setRemainingTime(linger);
    } else if (m_restAt.hasExpired()) {
        return close();
    }
    const qsizetype room = m_sink->bytesFree();
    if (m_sink->state() == QAudio::StoppedState || room < 0 ||
        (room == 0 && m_stalledAt.hasExpired())) {
        return fail();
    }
    const QAudioFormat format = m_sink->format();
    std::vector<Frame> frames(static_cast<std::size_t>(room / format.bytesPerFrame()));
    if (frames.empty()) {
        return;
    }
    m_mixer.render(frames, format.sampleRate());
    const QByteArray bytes = encode(frames, format);
    // Writing to a dead stream can deadlock, so ask again at the last moment.
    if (m_sink->bytesFree() > 0 && m_stream->write(bytes) < bytes.size() &&
        m_sink->error() == QAudio::IOError && PulseGuard::failedWriteKeepsLock()) {
        m_keepsLock = true;
    }
    m_stalledAt.setRemainingTime(stallTime);
    if (m_sink->elapsedUSecs() > std::chrono::microseconds(linger).count()) {
        m_backOff = firstBackOff;
    }
}

// Closing, unlike suspending, is safe on a stream that has just died, and lets the device sleep.
void Output::close() {
    m_feeding.stop();
    const bool hasPlayed = std::exchange(m_stream, nullptr) != nullptr;
    m_mixer.cut();
    if (m_sink) {
        m_sink->stop();
    }
    if (hasPlayed) {
        m_spent = std::move(m_sink);
    } else {
        discard(std::move(m_sink));
    }
}

void Output::fail() {
    close();
    m_reopenAt.setRemainingTime(m_backOff);
    m_backOff = std::min(2 * m_backOff, longestBackOff);
    m_retry.start();
}

void Output::followDefaultDevice() {
    if (m_sink && QMediaDevices::defaultAudioOutput().id() == m_deviceId) {
        return;
    }
    close();
    m_reopenAt = {};
    wake();
}

} // namespace conquer::audio
