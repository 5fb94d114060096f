// The messages that the other end has not yet acknowledged, and when to send each on which lane.
//
// On the unreliable lane a message goes three times in quick succession, so that a loss costs a few
// milliseconds and not a round trip, and after that once a round trip. The reliable lane takes what
// is too large for a datagram or has been on its way for too long, and everything until the quick
// lane has been shown to work. In a steady stream, spare copies are sent only up to a rate.
#pragma once

#include "net/core/link/link.h"
#include "net/core/wire/limits.h"
#include "net/core/wire/packet.h"

#include <deque>

namespace conquer::net {

/// What is known about the unreliable lane of the present link.
struct UnreliableLane {
    /// Worth sending on: it is new, or something has come over it lately.
    bool isAlive = false;
    /// A ping has been there and back, and no message has been stuck since.
    bool isProven = false;
    Duration roundTrip = 50ms;
};

/// What a message counts for against a limit on their rate.
int weightOf(const QByteArray& message);
bool fitsUnreliableLane(const QByteArray& message);

class Outbox {
public:
    using Transmit = std::function<void(const Packet& packet, Lane lane)>;

    explicit Outbox(Transmit transmit) : _transmit(std::move(transmit)) {}

    qsizetype bytes() const { return _bytes; }
    bool isEmpty() const { return _messages.empty(); }

    /// Nothing can be acknowledged until the reliable lane has delivered.
    bool waitsForReliableLane() const {
        return _inFlight > 0 && !fitsUnreliableLane(_messages[0].body);
    }
    quint32 acknowledged() const { return _acknowledged; }

    void add(QByteArray message);
    /// Throws Malformed for a number that was never given out.
    void acknowledge(quint32 number);
    /// For a new link, on which nothing has been sent.
    void restart() { _inFlight = _onReliableLane = 0; }

    /// Sends what is due, and gives the moment at which more will be. `pace` may be null.
    std::optional<Duration> pump(UnreliableLane& unreliable, TokenBucket* pace);

private:
    struct Outgoing {
        QByteArray body;
        bool isPaidFor = false;
        Duration firstSent{};
        Duration lastCopy{};
        int copies = 0;
        /// How many go in quick succession.
        int quickCopies = 0;
    };

    std::optional<Duration> launch(TokenBucket* pace, Duration now);
    std::optional<Duration> sendReliable(UnreliableLane& unreliable, Duration now);
    std::optional<Duration> sendUnreliable(const UnreliableLane& unreliable, Duration now);
    /// Gives nothing for a message that has no more copies coming for now.
    std::optional<Duration> nextCopy(std::size_t place, std::size_t repeated,
                                     Duration roundTrip) const;
    quint32 numberAt(std::size_t place) const { return _acknowledged + 1 + place; }

    Transmit _transmit;
    std::deque<Outgoing> _messages;
    qsizetype _bytes = 0;
    quint32 _acknowledged = 0;
    /// Both count from the front.
    std::size_t _inFlight = 0;
    std::size_t _onReliableLane = 0;
    Duration _lastDatagram{};
    /// When the last pump asked to be called again for a copy.
    std::optional<Duration> _copyDue;
    TokenBucket _spareBytes{spareByteRate};
};

} // namespace conquer::net
