// Carries whole packets between two ends, for as long as one connection lasts.
#pragma once

#include "net/core/link/compressor.h"

#include <QByteArray>
#include <QObject>

#include <memory>
#include <optional>

namespace conquer::net {

enum class Lane {
    /// Everything arrives, once and in order, or the link fails.
    Reliable,
    /// Small packets, which may be lost, repeated or reordered. Not every link has one.
    Unreliable,
};

enum class Fault {
    NotFound,
    Refused,
    Unreachable,
    /// The other end went away without a goodbye.
    Lost,
    Silent,
    Garbled,
    /// The other end does not keep up with what is sent to it.
    Overrun,
    /// The host's key is not the one expected.
    Impostor,
    HostIsOlder,
    HostIsNewer,
    /// The host has too many connections, in all or from this address.
    Crowded,
    /// The caller is a browser, and its request is being answered elsewhere.
    Diverted,

    // What keeps this device's own radio from working.
    BuiltWithoutBluetooth,
    NoAdapter,
    AdapterOff,
    NotPermitted,
    CannotHost,
    /// Hosting takes a privilege that this process lacks.
    NotPrivileged,
};

struct LinkWording;

/// Destroying a link closes it. Its signals never come from inside a call to it.
class Link : public QObject {
    Q_OBJECT

public:
    virtual void send(const QByteArray& packet, Lane lane) = 0;
    /// Whether the other end is in another process, where it can vanish and cannot be trusted.
    virtual bool isRemote() const = 0;
    /// The same for all links that come from one place. Limits are counted by it.
    virtual QString origin() const { return {}; }
    /// Whether the other end is beyond this device's own networks. It may have to ask the system.
    virtual bool isFromAfar() const { return false; }
    /// Tells a guest who has not finished the handshake why it will not be finished.
    virtual void turnAway(Fault /*fault*/) {}

    virtual bool hasUnreliableLane() const { return false; }
    /// The host asks without a number and is given one, and the guest then asks with that.
    virtual std::optional<quint32> openUnreliableLane(std::optional<quint32> /*number*/) {
        return {};
    }
    /// The unreliable packet that is being received is authentic, so its sender is where to reply.
    virtual void trustSender() {}

    /// Sends a few bytes that the other end ignores. TCP repairs a loss within a round trip if
    /// something comes after it, and otherwise only after 200 ms or more.
    virtual void nudge() {}

    /// It carries only a few kilobytes a second, so fewer and fuller packets are worth a wait.
    virtual bool isNarrow() const { return false; }
    /// A narrow link makes one of these for each direction.
    virtual std::unique_ptr<Compressor> makeCompressor() const { return nullptr; }
    /// On a narrow link: how much has been sent, and has not yet left this device.
    virtual qsizetype unsentBytes() const { return 0; }
    /// A link that is slow at either of these says so, and is then not taken for silent. It keeps
    /// a time limit of its own.
    virtual bool isConnecting() const { return false; }
    virtual bool isReceiving() const { return false; }

    /// The system at the other end has confirmed all that was sent on the reliable lane, whether or
    /// not its app has read it. False where that cannot be told.
    virtual bool isDelivered() const { return false; }

    /// Null if the usual sentences explain its failures.
    virtual const LinkWording* wording() const { return nullptr; }

signals:
    /// The host has proved that it holds this key.
    void secured(const QByteArray& hostKey);
    void received(const QByteArray& packet, conquer::net::Lane lane);
    void failed(conquer::net::Fault fault, const QString& detail);
};

} // namespace conquer::net
