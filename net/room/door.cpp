#include "net/room/door.h"

#include "net/link/farewell.h"
#include "net/link/radio_link.h"
#include "net/wire/partings.h"

#include <algorithm>

namespace conquer::net {

void Door::admit(std::unique_ptr<Link> link) {
    const QString origin = link->origin();
    if (!makeRoom(origin)) {
        _shed(origin, Fault::Crowded);
        link->turnAway(Fault::Crowded);
        return;
    }
    _links.insert(origin, link.get());
    connect(link.get(), &QObject::destroyed, this,
            [this, origin, gone = link.get()] { _links.remove(origin, gone); });
    const auto caller = _callers.emplace(_callers.end());
    caller->link = std::move(link);
    connect(caller->link.get(), &Link::received, this,
            [this, caller](const QByteArray& bytes, Lane lane) {
                if (lane == Lane::Sure) {
                    take(caller, bytes);
                }
            });
    connect(caller->link.get(), &Link::failed, this,
            [this, caller](Fault fault, const QString& detail) {
                if (fault == Fault::Lost) {
                    _shed(caller->link->origin(), fault);
                    Link* const gone = release(caller).release();
                    gone->setParent(this);
                    gone->deleteLater();
                } else {
                    turnAway(caller, fault, unreadable(detail.toStdString()));
                }
            });
    if (caller->link->isRemote()) {
        caller->deadline
            .emplace([this, caller, latest = timeNow() + radioGreetingLimit] {
                if (caller->link->isReceiving() && timeNow() < latest) {
                    return caller->deadline->ringIn(1s);
                }
                turnAway(caller, Fault::Silent, because("This app took too long to say hello."));
            })
            .ringIn(handshakeLimit);
    }
}

bool Door::makeRoom(const QString& origin) {
    // Whoever has dawdled longest makes way, so that idle connections cannot keep a player out.
    auto oldest = _callers.begin();
    if (_links.count(origin) >= _limits.perAddress) {
        for (const Link* link : _links.values(origin)) {
            if (isLeaving(*link)) {
                delete link;
                return true;
            }
        }
        oldest = std::find_if(_callers.begin(), _callers.end(), [&](const Caller& caller) {
            return caller.link->origin() == origin;
        });
    } else if (_callers.size() < _limits.handshakes) {
        return true;
    }
    if (oldest == _callers.end()) {
        return false;
    }
    _shed(oldest->link->origin(), Fault::Crowded);
    release(oldest)->turnAway(Fault::Crowded);
    return true;
}

void Door::take(Place caller, const QByteArray& bytes) {
    std::optional<Message> message;
    try {
        const Packet packet = Packet::read(bytes);
        message = packet.type == Packet::Type::Aside ? decode(packet.body) : std::nullopt;
        require(message && std::holds_alternative<Hello>(*message), "hello comes first");
        require(std::get<Hello>(*message).token.size() >= minTokenLength, "the token is too short");
    } catch (const Malformed& fault) {
        turnAway(caller, Fault::Garbled, unreadable(fault.what()));
        return;
    }
    _welcome(release(caller), std::get<Hello>(*message));
}

void Door::turnAway(Place caller, Fault fault, const Reason& reason) {
    _shed(caller->link->origin(), fault);
    // One of the two gets through, depending on how far the handshake has come.
    caller->link->turnAway(fault);
    sendAway(release(caller), {reason, fault == Fault::Silent ? Goodbye::retry : ""}, this);
}

std::unique_ptr<Link> Door::release(Place caller) {
    std::unique_ptr<Link> link = std::move(caller->link);
    disconnect(link.get(), &Link::received, this, nullptr);
    disconnect(link.get(), &Link::failed, this, nullptr);
    _callers.erase(caller);
    return link;
}

} // namespace conquer::net
