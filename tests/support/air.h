// The air between one guest and a room, for use in virtual time. Its links are encrypted like real
// ones, and suffer whatever weather a test asks for.
#pragma once

#include "engine/core/random.h"
#include "net/core/room/room.h"
#include "net/core/wire/cipher.h"

#include <QPointer>

namespace conquer::test {

struct Weather {
    /// One way. Jitter is added to it, and reorders the unreliable lane.
    net::Duration delay = std::chrono::milliseconds(1);
    int jitterMilliseconds = 0;
    /// Percentages. A loss on the reliable lane stalls it, as TCP would.
    int loss = 0;
    int repeats = 0;
    bool blocksUnreliableLane = false;
    /// Nothing gets through. What is on the reliable lane waits.
    bool isDown = false;
};

class Air {
public:
    struct Sent {
        bool toHost = false;
        net::Lane lane = net::Lane::Reliable;
        QByteArray bytes;
    };

    explicit Air(net::Room& room, std::uint64_t seed = 1);
    /// To a host that does its own handshake, with this key.
    Air(std::function<void(std::unique_ptr<net::Link>)> admit, net::KeyPair hostIdentity);

    std::unique_ptr<net::Link> dial();
    /// Not encrypted, for a test that does its own handshake, or none.
    std::unique_ptr<net::Link> dialBare();
    /// Both ends of the present link find it broken, and what is on its way is lost.
    void reset();
    /// The present link's reliable lane loses everything from now on, and neither end is told.
    void killReliableLane();
    /// As if a stranger had sent it to the host.
    void inject(const QByteArray& bytes, net::Lane lane);

    Weather weather;
    QString origin = QStringLiteral("192.0.2.2");
    net::KeyPair identity = net::KeyPair::generate();
    int dials = 0;
    /// All that either end has sent.
    std::vector<Sent> sent;

private:
    class End;

    std::function<void(std::unique_ptr<net::Link>)> _admit;
    Random _random;
    QByteArray _knownKey = identity.publicKey;
    QPointer<net::Link> _hostEnd;
    QPointer<net::Link> _guestEnd;
    /// Lets the ends know when the air is gone.
    std::shared_ptr<Air*> _self = std::make_shared<Air*>(this);
};

} // namespace conquer::test
