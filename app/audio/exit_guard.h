// Lets the program end even if the sound system is stuck.
#pragma once

namespace conquer::audio {

/// As a program ends, Qt 6.4 shuts PulseAudio down. That aborts if the audio thread is still
/// waiting for a frozen server, and hangs if a failed write has left PulseAudio locked. In those
/// two cases only, this guard ends the process before Qt's clean-up runs. Without it,
/// speaker_recording_test fails in aFrozenServerDoesNotKeepTheProgramFromEnding and
/// aStreamThatDiesAsItIsWrittenDoesNotSpoilQuitting.
///
/// The audio thread holds an instance for as long as it may be inside Qt Multimedia.
class ExitGuard {
public:
    ExitGuard();
    ExitGuard(const ExitGuard&) = delete;
    ExitGuard& operator=(const ExitGuard&) = delete;
    ~ExitGuard();

    /// Before 6.6, Qt does not release the lock after a write has failed.
    static void noteFailedWrite();
    /// Call as late as possible. Exit handlers run newest first, and this one must precede Qt's.
    static void install();
};

} // namespace conquer::audio
