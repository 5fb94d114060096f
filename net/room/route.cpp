#include "net/room/route.h"

#include "net/link/secure_link.h"
#include "net/link/tcp_link.h"

namespace conquer::net {

std::unique_ptr<Link> Route::dial() {
    Address target = _address;
    // Anyone can send an advert, so the known address keeps its turn.
    if (++_attempts % 2 == 1 && _finder) {
        for (const Sighting& sighting : _finder->rooms()) {
            target = sighting.address.key == _address.key ? sighting.address : target;
        }
    } else if (_attempts == 2) {
        _finder.emplace(_catalog, [] {});
    }
    std::unique_ptr<Link> link = SecureLink::asGuest(std::make_unique<TcpLink>(target), target.key);
    connect(link.get(), &Link::secured, this, [this, target](const QByteArray& key) {
        _address = {target.host, target.port, key};
        _attempts = 0;
        _finder.reset();
    });
    return link;
}

} // namespace conquer::net
