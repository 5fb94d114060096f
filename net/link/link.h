// Carries whole packets between two ends. It may lose, repeat or reorder them: Channel mends that.
#pragma once

#include <QByteArray>
#include <QObject>

namespace conquer::net {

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
};

/// Destroying a link closes it. Its signals never come from inside a call to it.
class Link : public QObject {
    Q_OBJECT

public:
    virtual void send(const QByteArray& packet) = 0;
    /// Whether the other end is in another process, where it can vanish and cannot be trusted.
    virtual bool isRemote() const = 0;

signals:
    void received(const QByteArray& packet);
    void failed(conquer::net::Fault fault, const QString& detail);
};

} // namespace conquer::net
