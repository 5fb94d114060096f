// A guest's encrypted link to a host that may have several addresses. They are tried a moment
// apart, and the first to answer with the right key carries the link. Nothing is sent to the others
// but the opening of a handshake.
#pragma once

#include "net/core/time/alarm.h"
#include "net/core/transport/transport.h"

#include <memory>
#include <optional>
#include <vector>

namespace conquer::net {

/// Longer than most round trips, so that the likeliest address is usually the only one called.
constexpr Duration nextRouteAfter = 200ms;

class RacingLink final : public Link {
public:
    /// An address without a key accepts any host. `isKnownAtFirst` says that the host has been
    /// reached at its first address, so that strangers at the others are no sign that it has gone.
    RacingLink(const Transports& transports, const Address& address, bool isKnownAtFirst = false);

    /// Once it is secured, this has the host's key, and first the host that answered.
    const Address& address() const { return _address; }

    void send(const QByteArray& packet, Lane lane) override;
    bool isRemote() const override { return true; }
    bool hasUnreliableLane() const override { return _winner && _winner->hasUnreliableLane(); }
    void nudge() override;
    bool isNarrow() const override { return carrier() && carrier()->isNarrow(); }
    qsizetype unsentBytes() const override { return carrier() ? carrier()->unsentBytes() : 0; }
    bool isConnecting() const override { return carrier() && carrier()->isConnecting(); }
    bool isReceiving() const override { return carrier() && carrier()->isReceiving(); }
    const LinkWording* wording() const override {
        return carrier() ? carrier()->wording() : nullptr;
    }

private:
    struct Route {
        /// The place among the address's hosts of the one that it leads to.
        qsizetype host = 0;
        Address address;
    };

    struct Setback {
        qsizetype host = 0;
        Fault fault = Fault::Unreachable;
        QString detail = {};
    };

    /// The winner, or until there is one the first attempt. Null while a name is looked up.
    const Link* carrier() const;
    void takeRoutes(qsizetype host, const QList<Address>& addresses);
    void tryNext();
    void win(Link* link, qsizetype host, const QByteArray& key);
    void lose(const Setback& setback);
    /// Reports what the host has said, before the silence of another address is blamed.
    void failIfTold();
    void fail();
    void stop();

    Transport* const _transport;
    Address _address;
    const bool _isKnownAtFirst;
    QList<Route> _waiting;
    std::vector<std::unique_ptr<Link>> _attempts;
    /// Names that are being looked up, and attempts that have not failed.
    qsizetype _pending = 0;
    bool _isOver = false;
    /// The most telling so far.
    std::optional<Setback> _setback;
    std::unique_ptr<Link> _winner;
    QList<QByteArray> _untilSecured;
    Alarm _next{[this] { tryNext(); }};
    Alarm _patience{[this] { failIfTold(); }};
};

} // namespace conquer::net
