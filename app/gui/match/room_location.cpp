#include "app/gui/match/room_location.h"

#include "app/gui/common/wording.h"
#include "net/core/link/isolated_address.h"

namespace conquer::gui {

void RoomLocation::reset(const client::Destination& destination) {
    _address = destination.address;
    _inviteAddresses.clear();
    _serverPage.reset();
    if (!destination.name.empty()) {
        _destination = shownName(destination.name);
    } else {
        _destination = _address == net::Address{} ? QString() : net::isolatedText(_address);
    }
}

QStringList RoomLocation::addresses() const {
    QStringList texts;
    for (const net::Address& address : _inviteAddresses) {
        texts.append(net::isolatedText(address));
    }
    return texts;
}

QString RoomLocation::invite() const {
    return _inviteAddresses.isEmpty() ? QString() : _inviteAddresses.front().invite();
}

QVariantList RoomLocation::links() const {
    QVariantList links;
    for (const net::Address& address : _inviteAddresses) {
        if (const net::Address served = address.withPage(_serverPage); !served.page.isEmpty()) {
            links.append(QVariantMap{{"link", served.link()},
                                     {"address", net::isolatedShortLink(served)},
                                     {"port", served.port}});
        }
    }
    return links;
}

QString RoomLocation::serverName() const {
    return _address.isServer ? _servers.nameOf(_address) : QString();
}

QString RoomLocation::serverInvite() const {
    return _address.isServer ? _address.server().invite() : QString();
}

} // namespace conquer::gui
