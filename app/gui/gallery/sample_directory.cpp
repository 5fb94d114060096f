#include "app/gui/gallery/sample_directory.h"

namespace conquer::gui {

void SampleDirectory::show(const Contents& contents) {
    _contents = contents;
    announce();
    emit ticketsChanged(std::nullopt);
}

void SampleDirectory::setLooking(bool isLooking) {
    if (isLooking) {
        announce();
    }
}

QList<store::KnownServer> SampleDirectory::ownServers() const {
    QList<store::KnownServer> own;
    for (const net::FoundServer& server : _contents.servers) {
        if (!server.isAnnounced) {
            own.append({server.address, server.name});
        }
    }
    return own;
}

std::unique_ptr<QObject> SampleDirectory::probeServer(const net::Address& address,
                                                      const Probed& done) {
    done({.address = address, .isReached = true});
    return nullptr;
}

Result<net::Address> SampleDirectory::withKey(const net::Address& address) const {
    return store::keyHasChanged(address);
}

void SampleDirectory::announce() {
    emit restarted();
    emit ownServersChanged();
    emit serversChanged(_contents.servers);
    emit roomsChanged(_contents.rooms);
}

} // namespace conquer::gui
