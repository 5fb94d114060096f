#include "net/link/farewell.h"

#include "net/wire/packet.h"

namespace conquer::net {
namespace {

/// A child of the link, which it deletes.
class Farewell : public QObject {
public:
    explicit Farewell(Link* link) : QObject(link), _alarm([link] { link->deleteLater(); }) {
        connect(link, &Link::failed, link, &QObject::deleteLater);
        _alarm.ringIn(linger);
    }

private:
    Alarm _alarm;
};

} // namespace

void sendAway(std::unique_ptr<Link> link, const Goodbye& goodbye, QObject* parent) {
    const QByteArray packet = Packet{Packet::Type::Aside, 0, encode(goodbye)}.write();
    link->send(packet, Lane::Sure);
    // The sure lane may be the very thing that is stuck.
    if (link->hasQuickLane()) {
        link->send(packet, Lane::Quick);
    }
    link->setParent(parent);
    new Farewell(link.release());
}

bool isLeaving(const Link& link) {
    return !link.children().isEmpty() && dynamic_cast<Farewell*>(link.children().back()) != nullptr;
}

} // namespace conquer::net
