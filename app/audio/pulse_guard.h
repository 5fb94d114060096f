// What Qt does not tell about its connection to PulseAudio.
#pragma once

namespace conquer::audio {

/// After the server dies, Qt 6.11 goes on listing its devices, and crashes if a sink is started on
/// one. No public call reveals this, but each of Qt's connections has a named thread that ends with
/// it. Any other backend has no such threads, and so is never held back.
class PulseGuard {
public:
    /// Call when Qt may have made a new connection.
    void noteConnections();

    bool connectionLost() const;

    /// Before 6.6, Qt never releases PulseAudio's lock after a write fails, so any later wait for
    /// PulseAudio's thread is endless.
    static bool failedWriteKeepsLock();

private:
    int m_connections = 0;
};

} // namespace conquer::audio
