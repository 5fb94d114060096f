#include "net/core/transport/racing_link.h"

#include "net/core/link/secure_link.h"
#include "net/core/wire/limits.h"

#include <algorithm>

namespace conquer::net {
namespace {

enum class Answerer { Nobody, SomeDevice, Conquer };

Answerer whoAnswered(Fault fault) {
    switch (fault) {
    case Fault::Impostor:
    case Fault::HostIsOlder:
    case Fault::HostIsNewer:
    case Fault::Crowded:
        return Answerer::Conquer;
    case Fault::Refused:
    case Fault::Lost:
    case Fault::Garbled:
        return Answerer::SomeDevice;
    default:
        return Answerer::Nobody;
    }
}

} // namespace

RacingLink::RacingLink(const Transports& transports, const Address& address, bool isKnownAtFirst)
    : _transport(transportTo(transports, address)), _address(address),
      _isKnownAtFirst(isKnownAtFirst) {
    if (!_transport) {
        QMetaObject::invokeMethod(this, [this] { fail(); }, Qt::QueuedConnection);
        return;
    }
    const QStringList hosts = address.hosts();
    _pending = hosts.size();
    // Just before a channel would give the link up as silent.
    _patience.ringIn(stretched(silenceLimit) - 50ms);
    for (qsizetype host = 0; host < hosts.size(); ++host) {
        _transport->findRoutes(address.onlyAt(hosts[host]), this,
                               [this, host](const auto& routes) { takeRoutes(host, routes); });
    }
}

void RacingLink::nudge() {
    if (_winner) {
        _winner->nudge();
    }
}

void RacingLink::send(const QByteArray& packet, Lane lane) {
    if (_winner) {
        _winner->send(packet, lane);
    } else if (lane == Lane::Reliable) {
        _untilSecured.append(packet);
    }
}

const Link* RacingLink::carrier() const {
    return _attempts.empty() ? _winner.get() : _attempts.front().get();
}

void RacingLink::takeRoutes(qsizetype host, const QList<Address>& addresses) {
    if (_isOver) {
        return;
    }
    if (addresses.isEmpty()) {
        return lose({host, Fault::NotFound});
    }
    --_pending;
    for (const Address& address : addresses) {
        _waiting.append({host, address});
    }
    if (!_next.isSet()) {
        tryNext();
    }
}

void RacingLink::tryNext() {
    if (_waiting.isEmpty()) {
        return _next.stop();
    }
    const Route route = _waiting.takeFirst();
    ++_pending;
    _next.ringIn(nextRouteAfter);
    Link* const link =
        _attempts.emplace_back(SecureLink::asGuest(_transport->dial(route.address), _address.key))
            .get();
    connect(link, &Link::secured, this,
            [this, link, host = route.host](const QByteArray& key) { win(link, host, key); });
    connect(link, &Link::failed, this,
            [this, host = route.host](Fault fault, const QString& detail) {
                lose({host, fault, detail});
            });
}

void RacingLink::win(Link* link, qsizetype host, const QByteArray& key) {
    stop();
    _winner = std::move(*std::ranges::find(_attempts, link, &std::unique_ptr<Link>::get));
    _attempts.clear();
    _address = _address.preferring(_address.hosts()[host]);
    _address.key = key;
    connect(link, &Link::received, this, &Link::received);
    connect(link, &Link::failed, this, &Link::failed);
    for (const QByteArray& packet : std::exchange(_untilSecured, {})) {
        link->send(packet, Lane::Reliable);
    }
    emit secured(key);
}

void RacingLink::lose(const Setback& setback) {
    const auto weight = [](const Setback& of) {
        return std::pair(whoAnswered(of.fault), -of.host);
    };
    if ((setback.host == 0 || !_isKnownAtFirst) &&
        (!_setback || weight(setback) > weight(*_setback))) {
        _setback = setback;
    }
    --_pending;
    tryNext();
    if (_pending == 0) {
        fail();
    }
}

void RacingLink::failIfTold() {
    // Any device refuses a connection, and at a second address it is likely to be another one.
    const Answerer answerer = _setback ? whoAnswered(_setback->fault) : Answerer::Nobody;
    if (answerer == Answerer::Conquer ||
        (answerer == Answerer::SomeDevice && _setback->host == 0)) {
        fail();
    }
}

void RacingLink::fail() {
    stop();
    const Setback setback = _setback.value_or(Setback{});
    emit failed(setback.fault, setback.detail);
}

void RacingLink::stop() {
    _isOver = true;
    _next.stop();
    _patience.stop();
    for (const std::unique_ptr<Link>& attempt : _attempts) {
        attempt->disconnect(this);
    }
}

} // namespace conquer::net
