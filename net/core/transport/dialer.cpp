#include "net/core/transport/dialer.h"

namespace conquer::net {

std::unique_ptr<Link> Dialer::dial() {
    const std::optional<Address> elsewhere = _triedElsewhere ? std::nullopt : foundElsewhere();
    _triedElsewhere = elsewhere.has_value();
    _placesTried += elsewhere ? 1 : 0;
    if (std::exchange(_hasDialled, true) && !_nearby && !_address.isServer) {
        _nearby.emplace(_catalog, _transports, [this] { takeFinding(); });
    }
    const Address target = elsewhere.value_or(_address);
    std::unique_ptr<Link> link = dialSecurely(_transports, target);
    connect(link.get(), &Link::secured, this, [this, target](const QByteArray& key) {
        _address = target;
        _address.key = key;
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
        return way.address.key != _address.key || way.address == _address;
    });
    return ways.isEmpty() ? std::nullopt : std::optional(ways[_placesTried % ways.size()].address);
}

void Dialer::takeFinding() {
    if (_attempt && !_triedElsewhere && foundElsewhere() && !std::exchange(_hasCutShort, true)) {
        emit _attempt->failed(Fault::Silent, {});
    }
}

} // namespace conquer::net
