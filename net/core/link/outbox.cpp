#include "net/core/link/outbox.h"

#include "engine/core/value.h"
#include "net/core/link/secure_link.h"

namespace conquer::net {
namespace {

constexpr qsizetype batchBytes = maxUnreliablePacketBytes - Packet::headerBytes;
constexpr int spareCopies = 2;
/// About what IP, UDP, the encryption and the packet add to a message.
constexpr int datagramOverhead = 64;
constexpr Duration copyGap = 4ms;
/// With more than this on its way, a stream is busy, and copies wait to share the next datagram.
constexpr std::size_t busy = 2;
constexpr Duration busyCopyGap = 20ms;
constexpr Duration busyEndGap = 30ms;
constexpr Duration leastPatience = 150ms;
/// A thread that comes this late to a copy has more to do than it can, and very likely the
/// acknowledgement is among it. Sending the copies all the same would keep it that way.
constexpr Duration overworkedBy = 3ms;

std::optional<Duration> sooner(std::optional<Duration> one, std::optional<Duration> other) {
    return one && (!other || *one < *other) ? one : other;
}

} // namespace

int weightOf(const QByteArray& message) {
    return 1 + static_cast<int>(message.size() / 256);
}

bool fitsUnreliableLane(const QByteArray& message) {
    return batchLengthBytes + message.size() <= batchBytes;
}

void Outbox::add(QByteArray message) {
    _bytes += message.size();
    _messages.push_back({std::move(message)});
}

void Outbox::acknowledge(quint32 number) {
    require(number <= _acknowledged + _messages.size(), "an unsent message is acknowledged");
    for (; _acknowledged < number; ++_acknowledged) {
        _bytes -= _messages.front().body.size();
        _messages.pop_front();
        _inFlight -= _inFlight > 0 ? 1 : 0;
        _onReliableLane -= _onReliableLane > 0 ? 1 : 0;
    }
}

std::optional<Duration> Outbox::pump(UnreliableLane& unreliable, TokenBucket* pace) {
    const Duration now = timeNow();
    const std::optional<Duration> paced = launch(pace, now);
    _copyDue = unreliable.isAlive ? sendUnreliable(unreliable, now) : std::nullopt;
    return sooner(sooner(paced, _copyDue), sendReliable(unreliable, now));
}

std::optional<Duration> Outbox::launch(TokenBucket* pace, Duration now) {
    for (; _inFlight < std::min(_messages.size(), maxInFlight); ++_inFlight) {
        Outgoing& message = _messages[_inFlight];
        if (pace && !message.isPaidFor && !pace->take(weightOf(message.body))) {
            return now + pace->wait(weightOf(message.body));
        }
        message.isPaidFor = true;
        message.firstSent = now;
        message.copies = 0;
        const int spare = spareCopies * (static_cast<int>(message.body.size()) + datagramOverhead);
        // Only a guest is paced, and its own moves are few and are what its player feels.
        const bool isCopied =
            pace || _inFlight == 0 || !fitsUnreliableLane(message.body) || _spareBytes.take(spare);
        message.quickCopies = isCopied ? 1 + spareCopies : 1;
    }
    return std::nullopt;
}

std::optional<Duration> Outbox::sendReliable(UnreliableLane& unreliable, Duration now) {
    const Duration patience = std::max(leastPatience, 3 * unreliable.roundTrip);
    if (_onReliableLane < _inFlight && _messages[_onReliableLane].firstSent + patience <= now) {
        unreliable.isProven = false;
    }
    // A message takes all earlier ones with it, so that nothing on this lane waits for the other.
    std::size_t end = _inFlight;
    while (unreliable.isProven && end > _onReliableLane &&
           fitsUnreliableLane(_messages[end - 1].body)) {
        --end;
    }
    for (; _onReliableLane < end; ++_onReliableLane) {
        _transmit(
            {Packet::Type::Numbered, numberAt(_onReliableLane), _messages[_onReliableLane].body},
            Lane::Reliable);
    }
    return end < _inFlight ? std::optional(_messages[end].firstSent + patience) : std::nullopt;
}

std::optional<Duration> Outbox::nextCopy(std::size_t place, std::size_t repeated,
                                         Duration roundTrip) const {
    const Outgoing& message = _messages[place];
    if (!fitsUnreliableLane(message.body) ||
        (message.copies >= message.quickCopies && place >= repeated)) {
        return std::nullopt;
    }
    if (message.copies == 0) {
        return message.firstSent;
    }
    if (message.copies < message.quickCopies) {
        return message.lastCopy + copyGap;
    }
    // Repeats thin out: quickly at first, since the other end may only be busy, and each would
    // make it busier; and then slowly, so that the end of an outage is soon noticed.
    const Duration age = message.lastCopy - message.firstSent;
    return message.lastCopy + std::max({roundTrip + copyGap, std::min(age, busyEndGap), age / 8});
}

std::optional<Duration> Outbox::sendUnreliable(const UnreliableLane& unreliable, Duration now) {
    // Only one datagram's worth of the oldest is repeated: nothing behind it can be delivered.
    std::size_t repeated = 0;
    for (qsizetype size = 0; repeated < _inFlight; ++repeated) {
        size += batchLengthBytes + _messages[repeated].body.size();
        if (size > batchBytes) {
            break;
        }
    }
    const auto firstDue = [&] {
        std::optional<Duration> first;
        for (std::size_t place = 0; place < _inFlight; ++place) {
            std::optional<Duration> due = nextCopy(place, repeated, unreliable.roundTrip);
            if (due && _inFlight > busy && _messages[place].copies > 0) {
                due = std::max(*due, _lastDatagram + busyCopyGap);
            }
            first = sooner(first, due);
        }
        return first;
    };
    const std::optional<Duration> first = firstDue();
    if (!first || *first > now) {
        return first;
    }
    const bool isOverworked = _copyDue && now - *_copyDue > overworkedBy;
    Packet batch{Packet::Type::Batch};
    const auto flush = [&] {
        if (!batch.body.isEmpty()) {
            _transmit(batch, Lane::Unreliable);
            batch.body.clear();
            _lastDatagram = now;
        }
    };
    for (std::size_t place = 0; place < _inFlight; ++place) {
        Outgoing& message = _messages[place];
        const std::optional<Duration> due = nextCopy(place, repeated, unreliable.roundTrip);
        const bool goes = due && (*due <= now || message.copies < message.quickCopies);
        const bool isSpared =
            isOverworked && message.copies > 0 && now - message.firstSent < leastPatience;
        if (!goes || isSpared ||
            batch.body.size() + batchLengthBytes + message.body.size() > batchBytes) {
            flush();
        }
        if (goes && !isSpared) {
            batch.number = batch.body.isEmpty() ? numberAt(place) : batch.number;
            addToBatch(batch.body, message.body);
        }
        if (goes) {
            message.lastCopy = now;
            ++message.copies;
        }
    }
    flush();
    return firstDue();
}

} // namespace conquer::net
