// Carries whole packets between two ends, for as long as one connection lasts.
#pragma once

#include <QByteArray>
#include <QObject>

#include <optional>

namespace conquer::net {

enum class Lane {
    /// Everything arrives, once and in order, or the link fails.
    Sure,
    /// Small packets, which may be lost, repeated or reordered. Not every link has one.
    Quick,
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
};

/// Destroying a link closes it. Its signals never come from inside a call to it.
class Link : public QObject {
    Q_OBJECT

public:
    virtual void send(const QByteArray& packet, Lane lane) = 0;
    /// Whether the other end is in another process, where it can vanish and cannot be trusted.
    virtual bool isRemote() const = 0;
    /// The same for all links that come from one place. Limits are counted by it.
    virtual QString origin() const { return {}; }
    /// Tells a guest who has not finished the handshake why it will not be finished.
    virtual void turnAway(Fault /*fault*/) {}

    virtual bool hasQuickLane() const { return false; }
    /// The host asks without a number and is given one, and the guest then asks with that.
    virtual std::optional<quint32> openQuickLane(std::optional<quint32> /*number*/) { return {}; }
    /// The quick packet that is being received is authentic, so its sender is where to reply.
    virtual void trustSender() {}

signals:
    /// The host has proved that it holds this key.
    void secured(const QByteArray& hostKey);
    void received(const QByteArray& packet, conquer::net::Lane lane);
    void failed(conquer::net::Fault fault, const QString& detail);
};

} // namespace conquer::net
