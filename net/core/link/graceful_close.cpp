#include "net/core/link/graceful_close.h"

#include "net/core/wire/packet.h"

namespace conquer::net {
namespace {

/// A child of the link, which it deletes.
class GracefulClose : public QObject {
public:
    explicit GracefulClose(Link* link) : QObject(link), _alarm([link] { link->deleteLater(); }) {
        connect(link, &Link::failed, link, &QObject::deleteLater);
        _alarm.ringIn(stretched(linger));
    }

private:
    Alarm _alarm;
};

} // namespace

void sendAway(std::unique_ptr<Link> link, const Goodbye& goodbye, QObject* parent) {
    const QByteArray packet = Packet{Packet::Type::Aside, 0, encode(goodbye)}.write();
    link->send(packet, Lane::Reliable);
    // The reliable lane may be the very thing that is stuck.
    if (link->hasUnreliableLane()) {
        link->send(packet, Lane::Unreliable);
    }
    link->setParent(parent);
    new GracefulClose(link.release());
}

bool isLeaving(const Link& link) {
    return !link.children().isEmpty() &&
           dynamic_cast<GracefulClose*>(link.children().back()) != nullptr;
}

} // namespace conquer::net
