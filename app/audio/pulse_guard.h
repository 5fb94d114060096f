// Finds out whether Qt has lost its connection to PulseAudio, which Qt does not report.
#pragma once

namespace conquer::audio {

/// After the server dies, Qt 6.11 goes on listing its devices, and crashes if a sink is started on
/// one. No public call reveals this, but each of Qt's connections has a named thread that ends with
/// it. Any other backend has no such threads, and so is never held back. Without this,
/// theServersDeathBetweenSoundsIsSurvived in speaker_recording_test crashes under Qt 6.11.
class PulseGuard {
public:
    /// Call when Qt may have made a new connection.
    void noteConnections();

    bool connectionLost() const;

private:
    int _connections = 0;
};

} // namespace conquer::audio
