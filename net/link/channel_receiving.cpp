// Channel: receiving. Any signal may replace the link or finish the channel.
#include "net/link/channel.h"
#include "net/wire/partings.h"

namespace conquer::net {
namespace {

/// Long enough for an answer to carry the acknowledgement, and too short for a second copy.
constexpr Duration ackDelay = 1ms;
/// A message's quick copies all come within this time.
constexpr Duration spareCopySpan = 10ms;
/// On a link with one lane, where nothing is repeated, this is often enough.
constexpr quint32 ackEvery = 32;

struct Flood : std::exception {};

} // namespace

void Channel::take(const QByteArray& bytes, Lane lane) {
    std::optional<Reason> violation;
    try {
        charge(_packets, 1 + static_cast<int>(bytes.size() / 1024));
        const Packet packet = Packet::read(bytes);
        // A refusal may come from a room that has never heard of this channel's numbers.
        if (packet.type == Packet::Type::Aside) {
            deliver(packet.body);
            return;
        }
        _outbox.acknowledge(packet.acknowledged);
        notice(lane);
        takePacket(packet, lane);
        pump();
    } catch (const Malformed& fault) {
        violation = because("A message could not be read (%1).", fault.what());
    } catch (const Flood&) {
        violation = tooManyMessages();
    }
    if (_isFinished && _outbox.isEmpty()) {
        deleteLater();
    } else if (violation && !_isFinished) {
        emit violated(*violation);
    }
}

void Channel::notice(Lane lane) {
    _silentBeats = 0;
    if (!std::exchange(_hasHeard, true) && _isRemote) {
        _quick.isAlive = _link->hasQuickLane();
        ping(Lane::Sure);
        ping(Lane::Quick);
    }
    if (lane == Lane::Quick) {
        _quickSilentBeats = 0;
        _quick.isAlive = true;
    }
    if (!std::exchange(_isHearing, true) && !_isFinished) {
        emit heard();
    }
}

void Channel::takePacket(const Packet& packet, Lane lane) {
    switch (packet.type) {
    case Packet::Type::Numbered:
        return takeNumbered(packet.number, packet.body, lane);
    case Packet::Type::Batch:
        for (quint32 number = packet.number; const QByteArray& body : splitBatch(packet.body)) {
            takeNumbered(number++, body, lane);
        }
        return;
    case Packet::Type::Latest:
        if (packet.number > _latestReceived) {
            _latestReceived = packet.number;
            deliver(packet.body);
        }
        return;
    case Packet::Type::Ping:
        transmit({Packet::Type::Pong, packet.number}, lane);
        // The host learns from this where the guest's datagrams come from, and can try at once.
        if (lane == Lane::Quick && _side == Side::Host && !_quick.isProven) {
            ping(lane);
        }
        return;
    case Packet::Type::Pong:
        return takePong(packet.number, lane);
    default:
        return;
    }
}

void Channel::takeNumbered(quint32 number, const QByteArray& body, Lane lane) {
    // A late repeat is acknowledged too, since it may mean that the last acknowledgement was lost.
    const bool isSpareCopy = number <= _received && timeNow() < _lastTransmitted + spareCopySpan;
    if (_link && _link->hasQuickLane() && !_ack.isSet() && !isSpareCopy) {
        _ackLane = _quick.isProven ? lane : Lane::Sure;
        _ack.ringIn(ackDelay);
    }
    const bool isNext = number == _received + 1;
    if (isNext ||
        (number > _received && number - _received <= maxInFlight && fitsQuickLane(body))) {
        _early.emplace(number, body);
    }
    while (!_early.empty() && _early.begin()->first == _received + 1) {
        const QByteArray next = _early.extract(_early.begin()).mapped();
        if (++_received % ackEvery == 0 && !_ack.isSet()) {
            transmit({Packet::Type::Ack}, Lane::Sure);
        }
        deliver(next);
    }
}

void Channel::takePong(quint32 stamp, Lane lane) {
    const std::chrono::microseconds trip(static_cast<quint32>(timeNow() / 1us) - stamp);
    if (trip > silenceLimit || _isFinished) {
        return;
    }
    if (lane == Lane::Quick) {
        _quick.roundTrip = _quick.isProven ? (3 * _quick.roundTrip + trip) / 4 : Duration(trip);
        _quick.isProven = true;
    }
    if (lane == Lane::Quick || !_quick.isProven) {
        emit roundTripMeasured(std::max(trip, 1us));
    }
}

void Channel::deliver(const QByteArray& body) {
    charge(_messages, weightOf(body));
    const std::optional<Message> message = decode(body);
    if (message && !_isFinished) {
        emit received(*message);
    } else if (message && std::holds_alternative<Goodbye>(*message)) {
        deleteLater();
    }
}

void Channel::charge(Allowance& allowance, int weight) const {
    if (_side == Side::Host && _isRemote && !allowance.take(weight)) {
        throw Flood();
    }
}

} // namespace conquer::net
