// Channel: its links, and sending. Receiving is in channel_receiving.cpp.
#include "net/link/channel.h"

namespace conquer::net {
namespace {

/// Closing at once could reset the connection, and take the last messages with it.
constexpr Duration linger = 2s;
constexpr int quickLaneBeats = 6;
/// Routers forget a TCP connection that carries nothing.
constexpr int sureLaneBeats = 20;

class Farewell : public QObject {
public:
    Farewell(std::unique_ptr<Link> link, QObject* parent)
        : QObject(parent), _link(std::move(link)) {
        connect(_link.get(), &Link::failed, this, &QObject::deleteLater);
        _alarm.ringIn(linger);
    }

private:
    std::unique_ptr<Link> _link;
    Alarm _alarm{[this] { deleteLater(); }};
};

} // namespace

void sendAway(std::unique_ptr<Link> link, const Goodbye& goodbye, QObject* parent) {
    const QByteArray packet = Packet{Packet::Type::Aside, 0, encode(goodbye)}.write();
    link->send(packet, Lane::Sure);
    // The sure lane may be the very thing that is stuck.
    if (link->hasQuickLane()) {
        link->send(packet, Lane::Quick);
    }
    new Farewell(std::move(link), parent);
}

Channel::Channel(Side side, QObject* parent)
    : QObject(parent), _side(side),
      _outbox([this](const Packet& packet, Lane lane) { transmit(packet, lane); }),
      _messages(side == Side::Host ? messageRate : politeMessageRate) {}

void Channel::attach(std::unique_ptr<Link> link, const std::optional<Hello>& hello) {
    detach();
    _link = std::move(link);
    _isRemote = _link->isRemote();
    // The host has just heard the hello.
    _isHearing = _hasHeard = _side == Side::Host;
    _silentBeats = _quickSilentBeats = 0;
    _quick = {.isAlive = _link->hasQuickLane()};
    connect(_link.get(), &Link::received, this, &Channel::take);
    connect(_link.get(), &Link::failed, this, &Channel::fail);
    if (hello) {
        transmit({Packet::Type::Aside, 0, encode(*hello)}, Lane::Sure);
    }
    if (_isRemote) {
        _heart.ringIn(heartbeat);
    }
    if (_isRemote && _hasHeard) {
        ping(Lane::Sure);
    }
    _outbox.restart();
    pump();
}

void Channel::detach(const std::optional<Goodbye>& why) {
    for (Alarm* alarm : {&_heart, &_repeat, &_ack}) {
        alarm->stop();
    }
    if (!_link) {
        return;
    }
    _link->disconnect(this);
    if (why) {
        sendAway(std::move(_link), *why, parent());
    } else {
        // This may be inside one of its signals.
        _link->setParent(this);
        _link.release()->deleteLater();
    }
}

void Channel::send(const Message& message) {
    _outbox.add(encode(message));
    pump();
}

void Channel::sendLatest(const Message& message) {
    const QByteArray body = encode(message);
    if (_side == Side::Host || !_isRemote || _messages.take(weightOf(body))) {
        transmit({Packet::Type::Latest, ++_latestSent, body},
                 _quick.isProven && fitsQuickLane(body) ? Lane::Quick : Lane::Sure);
    }
}

void Channel::finish(const std::optional<Goodbye>& goodbye) {
    _isFinished = true;
    _heart.stop();
    if (goodbye) {
        // There is no time to find out whether one lane is enough.
        _quick.isProven = false;
        send(*goodbye);
    } else if (_ack.isSet()) {
        transmit({Packet::Type::Ack}, _ackLane);
    }
    if (goodbye && _link && _hasHeard) {
        _linger.ringIn(linger);
    } else {
        deleteLater();
    }
}

void Channel::transmit(Packet packet, Lane lane) {
    if (lane == _ackLane) {
        _ack.stop();
    }
    if (_link) {
        packet.acknowledged = _received;
        _link->send(packet.write(), lane);
    }
}

void Channel::pump() {
    Allowance* const pace = _side == Side::Guest && _isRemote ? &_messages : nullptr;
    if (const std::optional<Duration> next = _link ? _outbox.pump(_quick, pace) : std::nullopt) {
        _repeat.ringAt(*next);
    } else {
        _repeat.stop();
    }
}

void Channel::ping(Lane lane) {
    transmit({Packet::Type::Ping, static_cast<quint32>(timeNow() / 1us)}, lane);
}

void Channel::beat() {
    // Counting beats rather than time means that our own sleep is not taken for their silence.
    if (++_silentBeats >= silenceLimit / heartbeat) {
        fail(Fault::Silent, {});
        return;
    }
    _heart.ringIn(heartbeat);
    if (!_hasHeard) {
        return;
    }
    if (++_quickSilentBeats >= quickLaneBeats) {
        _quick.isAlive = _quick.isProven = false;
    }
    if (_link->hasQuickLane()) {
        ping(Lane::Quick);
    }
    if (++_beats % sureLaneBeats == 0 || !_quick.isProven || _silentBeats > 1) {
        ping(Lane::Sure);
    }
    if (_silentBeats > quietLimit / heartbeat && std::exchange(_isHearing, false)) {
        emit wentQuiet();
    } else if (_silentBeats > 2 && _isHearing) {
        // A ping that is still out has taken at least this long, and players should see that.
        emit roundTripMeasured(
            std::chrono::duration_cast<std::chrono::microseconds>((_silentBeats - 1) * heartbeat));
    }
}

void Channel::fail(Fault fault, const QString& detail) {
    if (fault == Fault::Garbled && _side == Side::Host && !_isFinished) {
        detach(Goodbye{
            because("The host could not read a message from this app (%1).", detail.toStdString()),
            Goodbye::retry});
    } else {
        detach();
    }
    if (_isFinished) {
        deleteLater();
    } else {
        emit failed(fault, detail);
    }
}

} // namespace conquer::net
