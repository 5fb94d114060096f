#include "net/core/transport/dialer.h"

#include "net/core/transport/racing_link.h"

namespace conquer::net {

std::unique_ptr<Link> Dialer::dial() {
    const std::optional<Address> elsewhere = _triedElsewhere ? std::nullopt : foundElsewhere();
    _triedElsewhere = elsewhere.has_value();
    _placesTried += elsewhere ? 1 : 0;
    if (std::exchange(_hasDialled, true) && !_nearby && !_address.isServer) {
        _nearby.emplace(_catalog, _transports, [this] { takeFinding(); });
    }
    Address target = elsewhere.value_or(_address);
    target.pass = _address.pass;
    auto link = std::make_unique<RacingLink>(_transports, target, _wasReached);
    connect(link.get(), &Link::secured, this, [this, winner = link.get()] {
        _address = winner->address();
        _wasReached = true;
        _triedElsewhere = _hasCutShort = false;
        _placesTried = 0;
        _nearby.reset();
    });
    _attempt = link.get();
    return link;
}

std::optional<Address> Dialer::foundElsewhere() const {
    QList<FoundRoom> ways = _nearby ? _nearby->ways() : QList<FoundRoom>{};
    ways.removeIf([this](const FoundRoom& way) {
        return way.address.key != _address.key ||
               way.address.hostAndPort() == _address.hostAndPort();
    });
    return ways.isEmpty() ? std::nullopt : std::optional(ways[_placesTried % ways.size()].address);
}

void Dialer::takeFinding() {
    if (_attempt && !_triedElsewhere && foundElsewhere() && !std::exchange(_hasCutShort, true)) {
        emit _attempt->failed(Fault::Silent, {});
    }
}

} // namespace conquer::net
