// Encrypts any other link. Each lane and direction has its own key and counter. On a narrow link,
// packets are compressed first, since what is sealed can no longer be.
#pragma once

#include "net/core/link/link.h"
#include "net/core/wire/handshake.h"
#include "net/core/wire/limits.h"

#include <memory>

namespace conquer::net {

/// What is left of a datagram after the lane's number, the counter and the tag.
constexpr qsizetype maxUnreliablePacketBytes = maxDatagramBytes - 4 - 4 - tagBytes;

class SecureLink final : public Link {
public:
    /// What is sent waits for the handshake, and never leaves if the host's key is not the one
    /// expected. An empty key accepts any host.
    static std::unique_ptr<Link> asGuest(std::unique_ptr<Link> carrier, QByteArray expectedKey);
    static std::unique_ptr<Link> asHost(std::unique_ptr<Link> carrier, KeyPair identity);

    explicit SecureLink(std::unique_ptr<Link> carrier);

    void send(const QByteArray& packet, Lane lane) override;
    bool isRemote() const override { return true; }
    QString origin() const override { return _carrier->origin(); }
    bool isFromAfar() const override { return _carrier->isFromAfar(); }
    void turnAway(Fault fault) override;
    bool hasUnreliableLane() const override { return _unreliable.has_value(); }
    void nudge() override { _carrier->nudge(); }
    bool isNarrow() const override { return _carrier->isNarrow(); }
    qsizetype unsentBytes() const override { return _carrier->unsentBytes(); }
    bool isConnecting() const override { return _carrier->isConnecting(); }
    bool isReceiving() const override { return _carrier->isReceiving(); }
    bool isDelivered() const override { return _carrier->isDelivered(); }
    const LinkWording* wording() const override { return _carrier->wording(); }

private:
    struct Keys {
        Cipher sending;
        Cipher receiving;
        quint64 sent = 0;
    };

    /// Null if the carrier has none. Its tables are large, so it is made only when it is needed.
    Compressor* atFirstUse(std::unique_ptr<Compressor>& compressor) const;
    void sendFrames(const QByteArray& packet);
    void take(const QByteArray& bytes, Lane lane);
    void takeOpening(const QByteArray& opening);
    void takeReply(const QByteArray& reply);
    void takeFrame(const QByteArray& frame);
    void takeDatagram(const QByteArray& datagram);
    void fail(Fault fault, const QString& detail = {});

    const std::unique_ptr<Link> _carrier;
    bool _hasFailed = false;
    /// The host's side has an identity, and the guest's a handshake under way.
    std::optional<KeyPair> _identity;
    std::optional<Handshake> _handshake;
    QByteArray _expectedKey;
    QList<QByteArray> _untilSecured;

    std::optional<Keys> _reliable;
    quint64 _framesReceived = 0;
    QByteArray _partial;
    std::unique_ptr<Compressor> _compressor;
    std::unique_ptr<Compressor> _decompressor;
    std::optional<Keys> _unreliable;
    ReplayWindow _window;
    qint64 _datagramsDue = 0;
};

} // namespace conquer::net
