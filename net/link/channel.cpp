// Channel: its links, and sending. Receiving is in channel_receiving.cpp.
#include "net/link/channel.h"

#include "net/link/farewell.h"
#include "net/trace/trace.h"
#include "net/wire/partings.h"

namespace conquer::net {
namespace {

constexpr int quickLaneBeats = 6;
constexpr int measuringBeats = 4;
/// Routers forget a TCP connection that carries nothing.
constexpr int sureLaneBeats = 20;
/// A finger moves sixty times a second, which would fill a narrow link.
constexpr Duration narrowLatestGap = 80ms;

} // namespace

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
    _silentBeats = _quickSilentBeats = _stuckBeats = 0;
    _quick = {.isAlive = _link->hasQuickLane()};
    connect(_link.get(), &Link::received, this, &Channel::take);
    connect(_link.get(), &Link::failed, this, &Channel::fail);
    connect(_link.get(), &Link::secured, this, [this] { _silentBeats = 0; });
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
    for (Alarm* alarm : {&_heart, &_repeat, &_latestGap, &_ack}) {
        alarm->stop();
    }
    _heldLatest.reset();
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
    sendHeld();
    _outbox.add(encode(message));
    pump();
}

void Channel::sendLatest(const Message& message) {
    _heldLatest = encode(message);
    if (!_latestGap.isSet()) {
        sendHeld();
    }
}

void Channel::sendHeld() {
    if (!_heldLatest) {
        return;
    }
    const QByteArray body = *std::exchange(_heldLatest, std::nullopt);
    if (isNarrow()) {
        _latestGap.ringIn(narrowLatestGap);
    }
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
        const trace::Span span(trace::Work::Network, "send");
        _lastTransmitted = timeNow();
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
    if (_link->isConnecting() || _link->isReceiving()) {
        _silentBeats = 0;
    }
    // Counting beats rather than time means that our own sleep is not taken for their silence.
    if (++_silentBeats >= silenceLimit / heartbeat) {
        fail(Fault::Silent, {});
        return;
    }
    const quint32 acknowledgedBefore = _acknowledgedAtBeat;
    if (isSureLaneDead()) {
        detach(Goodbye{because("Only part of the connection still works."), Goodbye::retry});
        emit failed(Fault::Silent, {});
        return;
    }
    _heart.ringIn(heartbeat);
    if (!_hasHeard) {
        return;
    }
    if (++_quickSilentBeats >= quickLaneBeats) {
        _quick.isAlive = _quick.isProven = false;
    }
    // While play flows both ways, pings are wanted only to measure, and would be a quarter of all.
    const bool flows =
        _quick.isProven && _silentBeats == 1 && _outbox.acknowledged() >= acknowledgedBefore + 2;
    if (_link->hasQuickLane() && (!flows || _beats % measuringBeats == 0)) {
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

bool Channel::isSureLaneDead() {
    // Datagrams follow a guest to a new address, and so can keep a dead connection looking alive.
    const quint32 acknowledged = _outbox.acknowledged();
    const bool isStuck = std::exchange(_acknowledgedAtBeat, acknowledged) == acknowledged &&
                         _quick.isAlive && _outbox.waitsForSureLane();
    _stuckBeats = isStuck ? _stuckBeats + 1 : 0;
    return _stuckBeats >= silenceLimit / heartbeat;
}

void Channel::fail(Fault fault, const QString& detail) {
    if (fault == Fault::Garbled && _side == Side::Host && !_isFinished) {
        detach(Goodbye{unreadable(detail.toStdString()), Goodbye::retry});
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
