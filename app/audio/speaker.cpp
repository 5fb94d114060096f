#include "app/audio/speaker.h"

#include "app/audio/output.h"
#include "app/audio/sound_folder.h"

#include <QDeadlineTimer>
#include <QThread>

#include <algorithm>
#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <tuple>

namespace conquer::audio {
namespace {

using namespace std::chrono_literals;

/// Effects that queued behind a slow device would otherwise all sound at once, long after the fact.
constexpr auto effectLifetime = 300ms;
constexpr std::chrono::milliseconds quitPatience = 2s;
/// A thread that keeps PulseAudio's lock either ends at once or never does.
constexpr auto briefly = 200ms;

double validVolume(double volume) {
    return volume > 0 ? std::min(volume, 1.0) : 0; // A NaN compares false, and so mutes.
}

/// At exit, Qt would wait for PulseAudio's lock, which a stuck audio thread may hold for ever.
void skipCleanUpAtExit() {
#ifdef __GLIBC__
    on_exit(
        [](int status, void* /*given*/) {
            std::fflush(nullptr);
            std::_Exit(status);
        },
        nullptr);
#endif
}

/// Everything that the audio thread owns.
struct Deck {
    SoundFolder sounds;
    Levels levels;
    Mixer mixer;
    Output output;

    explicit Deck(std::atomic<bool>& keepsLock) : output(mixer, keepsLock) {}

    void refresh() {
        mixer.setLevels(levels);
        if (levels.wantsMusic()) {
            mixer.setMusic(sounds.find(QStringLiteral("music")));
        }
        output.wake();
    }
};

} // namespace

/// Shares only a flag with the caller's thread: every request is a queued call that carries copies.
class Speaker::AudioThread : public QThread {
public:
    AudioThread() {
        setObjectName(QStringLiteral("Audio"));
        m_inbox.moveToThread(this);
        start(QThread::HighPriority);
    }

    template <class Request>
    void post(const Request& request) {
        const auto call = [this, request] {
            if (m_deck && !isInterruptionRequested()) {
                request(*m_deck);
            }
        };
        QMetaObject::invokeMethod(&m_inbox, call, Qt::QueuedConnection);
    }

    bool keepsLock() const { return m_keepsLock; }

private:
    void run() override {
        Deck deck(m_keepsLock);
        m_deck = &deck;
        exec();
        m_deck = nullptr;
    }

    QObject m_inbox;
    Deck* m_deck = nullptr;
    std::atomic<bool> m_keepsLock = false;
};

Speaker::Speaker(QObject* parent) : QObject(parent), m_folder(builtInFolder) {}

Speaker::~Speaker() {
    if (!m_audioThread) {
        return;
    }
    m_audioThread->requestInterruption();
    m_audioThread->quit();
    const bool hasEnded =
        m_audioThread->wait(QDeadlineTimer(m_audioThread->keepsLock() ? briefly : quitPatience));
    if (m_audioThread->keepsLock()) {
        skipCleanUpAtExit();
    } else if (!hasEnded) {
        qWarning("The sound system does not answer; leaving without it");
        skipCleanUpAtExit();
    }
    if (!hasEnded) {
        // Destroying a running thread aborts, and this one may be held for ever.
        std::ignore = m_audioThread.release();
    }
}

void Speaker::play(const QString& name) {
    if (!m_levels.wantsEffects()) {
        return;
    }
    audioThread().post([name, staleAt = QDeadlineTimer(effectLifetime)](Deck& deck) {
        auto effect = deck.sounds.find(name);
        if (!staleAt.hasExpired()) {
            deck.mixer.play(std::move(effect));
            deck.output.wake();
        }
    });
}

void Speaker::setMusicPlaying(bool playing) {
    m_levels.musicPlaying = playing;
    sendLevels();
}

void Speaker::setMusicVolume(double zeroToOne) {
    m_levels.music = validVolume(zeroToOne);
    sendLevels();
}

void Speaker::setEffectsVolume(double zeroToOne) {
    m_levels.effects = validVolume(zeroToOne);
    sendLevels();
}

void Speaker::setFolder(const QString& folder) {
    m_folder = folder;
    if (m_audioThread) {
        m_audioThread->post([folder](Deck& deck) {
            deck.sounds = SoundFolder(folder);
            deck.refresh();
        });
    }
}

Speaker::AudioThread& Speaker::audioThread() {
    if (!m_audioThread) {
        m_audioThread = std::make_unique<AudioThread>();
        m_audioThread->post([folder = m_folder, levels = m_levels](Deck& deck) {
            deck.sounds = SoundFolder(folder);
            deck.levels = levels;
            deck.refresh();
        });
    }
    return *m_audioThread;
}

void Speaker::sendLevels() {
    if (m_audioThread || m_levels.wantsMusic()) {
        audioThread().post([levels = m_levels](Deck& deck) {
            deck.levels = levels;
            deck.refresh();
        });
    }
}

} // namespace conquer::audio
