#include "net/core/room/acceptor.h"

#include "net/core/link/graceful_close.h"
#include "net/core/wire/cipher.h"
#include "net/core/wire/goodbye_reasons.h"

#include <algorithm>

namespace conquer::net {

void Acceptor::admit(std::unique_ptr<Link> link) {
    const QString origin = link->origin();
    if (!makeRoom(origin)) {
        _shed(origin, Fault::Crowded);
        link->turnAway(Fault::Crowded);
        return;
    }
    _links.insert(origin, link.get());
    connect(link.get(), &QObject::destroyed, this,
            [this, origin, gone = link.get()] { _links.remove(origin, gone); });
    const auto pending = _pending.emplace(_pending.end());
    pending->link = std::move(link);
    connect(pending->link.get(), &Link::received, this,
            [this, pending](const QByteArray& bytes, Lane lane) {
                if (lane == Lane::Reliable) {
                    take(pending, bytes);
                }
            });
    connect(pending->link.get(), &Link::failed, this,
            [this, pending](Fault fault, const QString& detail) {
                if (fault == Fault::Lost) {
                    _shed(pending->link->origin(), fault);
                }
                if (fault == Fault::Lost || fault == Fault::Diverted) {
                    Link* const gone = release(pending).release();
                    gone->setParent(this);
                    gone->deleteLater();
                } else {
                    turnAway(pending, fault, unreadable(detail.toStdString()));
                }
            });
    if (pending->link->isRemote()) {
        pending->deadline
            .emplace([this, pending, latest = timeNow() + slowGreetingLimit] {
                if (pending->link->isReceiving() && timeNow() < latest) {
                    return pending->deadline->ringIn(1s);
                }
                turnAway(pending, Fault::Silent, because("This app took too long to say hello."));
            })
            .ringIn(stretched(handshakeLimit));
    }
}

bool Acceptor::makeRoom(const QString& origin) {
    // Whoever has been silent longest makes way, so that idle connections cannot keep a player out.
    auto oldest = _pending.begin();
    if (_links.count(origin) >= _limits.perAddress) {
        for (const Link* link : _links.values(origin)) {
            if (isLeaving(*link)) {
                delete link;
                return true;
            }
        }
        oldest = std::find_if(_pending.begin(), _pending.end(), [&](const PendingLink& pending) {
            return pending.link->origin() == origin;
        });
    } else if (_pending.size() < _limits.handshakes) {
        return true;
    }
    if (oldest == _pending.end()) {
        return false;
    }
    _shed(oldest->link->origin(), Fault::Crowded);
    release(oldest)->turnAway(Fault::Crowded);
    return true;
}

void Acceptor::take(Position pending, const QByteArray& bytes) {
    std::optional<Message> message;
    try {
        const Packet packet = Packet::read(bytes);
        message = packet.type == Packet::Type::Aside ? decode(packet.body) : std::nullopt;
        require(message && std::holds_alternative<Hello>(*message), "hello comes first");
        require(std::get<Hello>(*message).token.size() >= minTokenLength, "the token is too short");
    } catch (const Malformed& fault) {
        turnAway(pending, Fault::Garbled, unreadable(fault.what()));
        return;
    }
    auto& hello = std::get<Hello>(*message);
    if (hello.knocks) {
        return sendAway(release(pending), _answer(hello.token), this);
    }
    hello.sealKey = sealKeyOfToken(hello.token);
    hello.token = hashOfToken(hello.token);
    _welcome(release(pending), hello);
}

void Acceptor::turnAway(Position pending, Fault fault, const Reason& reason) {
    _shed(pending->link->origin(), fault);
    // One of the two gets through, depending on how far the handshake has come.
    pending->link->turnAway(fault);
    sendAway(release(pending), {reason, fault == Fault::Silent ? Goodbye::retry : ""}, this);
}

std::unique_ptr<Link> Acceptor::release(Position pending) {
    std::unique_ptr<Link> link = std::move(pending->link);
    disconnect(link.get(), &Link::received, this, nullptr);
    disconnect(link.get(), &Link::failed, this, nullptr);
    _pending.erase(pending);
    return link;
}

} // namespace conquer::net
