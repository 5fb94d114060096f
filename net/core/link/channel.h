// Messages between a guest and a room, each delivered once and in order, whichever lane brings it
// and however often the link is replaced. On a remote link it also measures the round trip,
// notices silence, and holds a guest to the limits on its rate.
#pragma once

#include "net/core/link/outbox.h"
#include "net/core/wire/messages.h"

namespace conquer::net {

class Channel : public QObject {
    Q_OBJECT

public:
    enum class Side { Host, Guest };

    Channel(Side side, QObject* parent);

    bool isRemote() const { return _isRemote; }
    qsizetype backlog() const { return _outbox.bytes(); }
    /// These three are about the present link. See Link.
    bool isNarrow() const { return _link && _link->isNarrow(); }
    qsizetype unsentBytes() const { return _link ? _link->unsentBytes() : 0; }
    bool isReceiving() const { return _link && _link->isReceiving(); }
    /// After `wentQuiet` or `failed`: the way to the other device still worked, because that closed
    /// the connection or went on confirming what was sent.
    bool wasOtherEndReached() const { return _wasOtherEndReached; }

    /// Carries on over this link, and sends again what has not been acknowledged. A guest gives
    /// the hello that it opens with.
    void attach(std::unique_ptr<Link> link, const std::optional<Hello>& hello = std::nullopt);
    /// Closes the link, with the reason if one is given. What is sent then waits for the next.
    void detach(const std::optional<Goodbye>& why = std::nullopt);

    void send(const Message& message);
    /// From now until `release`, what is sent stays here. `finish` releases it too.
    void withhold() { _isWithholding = true; }
    bool isWithholding() const { return _isWithholding; }
    void release();
    void dropWithheld() { _withheld.clear(); }
    /// Goes ahead of what is withheld.
    void sendAtOnce(const Message& message);
    /// For a message that the next one makes worthless. It may be lost, but never arrives late.
    void sendLatest(const Message& message);

    /// Says goodbye after all that was sent, and signals nothing more. The channel deletes itself
    /// when the other end has heard, or soon if it does not.
    void finish(const std::optional<Goodbye>& goodbye);

    /// The middle one of the last few, so that a hiccup does not move it.
    Duration usualRoundTrip() const;

signals:
    void received(const conquer::net::Message& message);
    /// The first packet on a link, or the first after `wentQuiet`. It comes before its messages.
    void heard();
    void wentQuiet();
    /// The link is gone, and another may be attached.
    void failed(conquer::net::Fault fault, const QString& detail);
    /// The other end has broken the protocol or a limit, and another link would not help.
    void violated(const conquer::Reason& reason);
    void roundTripMeasured(std::chrono::microseconds roundTrip);

private:
    void transmit(Packet packet, Lane lane);
    void pump();
    void sendHeld();
    void nudge();
    void ping(Lane lane);
    void beat();
    bool isReliableLaneDead();
    void fail(Fault fault, const QString& detail);

    void take(const QByteArray& bytes, Lane lane);
    void notice(Lane lane);
    void takePacket(const Packet& packet, Lane lane);
    void takeNumbered(quint32 number, const QByteArray& body, Lane lane);
    void takePong(quint32 stamp, Lane lane);
    void deliver(const QByteArray& body);
    void charge(TokenBucket& bucket, int weight) const;

    const Side _side;
    std::unique_ptr<Link> _link;
    bool _isRemote = false;
    bool _isFinished = false;

    Outbox _outbox;
    bool _isWithholding = false;
    QList<QByteArray> _withheld;
    UnreliableLane _unreliable;
    quint32 _received = 0;
    std::map<quint32, QByteArray> _early;
    quint32 _latestSent = 0;
    quint32 _latestReceived = 0;
    /// On a narrow link: the newest of those that came too soon after the one before.
    std::optional<QByteArray> _heldLatest;
    Lane _ackLane = Lane::Reliable;
    Duration _lastTransmitted{};
    Duration _lastNumbered{};
    int _nudgesLeft = 0;

    /// The host holds the guest to it, and the guest holds itself to a little less.
    TokenBucket _messages;
    TokenBucket _packets{packetRate};

    std::vector<Duration> _recentTrips;
    bool _isHearing = false;
    bool _hasHeard = false;
    bool _wasOtherEndReached = false;
    int _beats = 0;
    int _silentBeats = 0;
    int _unreliableSilentBeats = 0;
    int _stuckBeats = 0;
    quint32 _acknowledgedAtBeat = 0;

    Alarm _heart{[this] { beat(); }};
    Alarm _repeat{[this] { pump(); }};
    Alarm _latestGap{[this] { sendHeld(); }};
    Alarm _ack{[this] { transmit({Packet::Type::Ack}, _ackLane); }};
    Alarm _nudge{[this] { nudge(); }};
    Alarm _linger{[this] { deleteLater(); }};
};

} // namespace conquer::net
