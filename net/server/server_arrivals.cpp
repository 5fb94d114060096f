// Server: where each new connection leads.
#include "net/link/farewell.h"
#include "net/link/secure_link.h"
#include "net/server/server.h"
#include "net/wire/partings.h"
#include "net/wire/plain_text.h"

#include <QCryptographicHash>

namespace conquer::net {
namespace {

Goodbye full(const Reason& which) {
    return {which.then(because("Try again in a while.")), Goodbye::serverFull};
}

std::string plain(const std::string& name, int characters = maxNameCharacters) {
    return plainName(QString::fromStdString(name), characters, maxNameBytes - 8).toStdString();
}

} // namespace

QByteArray Server::keyOf(const std::string& token) {
    return QCryptographicHash::hash(QByteArrayView(token), QCryptographicHash::Sha256);
}

void Server::admit(std::unique_ptr<Link> carrier) {
    const QString origin = carrier->origin();
    // Connections that say nothing cost nothing, and must not use up what others at their address
    // need. The door deals with those. This is connected first, so that it can stop the handshake.
    const auto secure = std::make_shared<Link*>();
    connect(
        carrier.get(), &Link::received, this,
        [this, origin, secure, plain = carrier.get()] {
            if (!_handshakes.of(origin).take()) {
                disconnect(plain, &Link::received, *secure, nullptr);
                (*secure)->turnAway(Fault::Crowded);
            }
        },
        Qt::SingleShotConnection);
    std::unique_ptr<Link> link = SecureLink::asHost(std::move(carrier), _identity);
    *secure = link.get();
    if (_handshakes.of(origin).wait() > 0s) {
        noteShed(origin, Fault::Crowded);
        link->turnAway(Fault::Crowded);
    } else {
        _door.admit(std::move(link));
    }
}

void Server::welcome(std::unique_ptr<Link> link, const Hello& hello) {
    // A place that is held is within every limit already, and is good while the server drains.
    if (const auto known = _visitors.constFind(keyOf(hello.token)); known != _visitors.cend()) {
        _rooms.at(known->room).room->welcome(std::move(link), hello);
        return;
    }
    std::optional<Goodbye> refusal = refuse(hello, link->origin());
    if (!refusal) {
        refusal = lead(link, hello);
    }
    if (refusal && link) {
        noteRefusal(link->origin(), *refusal);
        sendAway(std::move(link), *refusal, this);
    }
}

std::optional<Goodbye> Server::lead(std::unique_ptr<Link>& link, const Hello& hello) {
    if (hello.browses) {
        browse(std::move(link));
        return std::nullopt;
    }
    // An order is read by its game's own code, before there is a room to answer for that.
    try {
        return !hello.order || hello.returning ? enter(link, hello)
               : hello.order->quick            ? enqueue(link, hello)
                                               : open(link, hello);
    } catch (const std::exception& fault) {
        ++_totals.faults;
        emit noted(QStringLiteral("fault"), {{"what", QString::fromUtf8(fault.what())}});
        return Goodbye{roomFault()};
    }
}

std::optional<Goodbye> Server::refuse(const Hello& hello, const QString& origin) {
    if (_isDraining) {
        return Goodbye{because("The server is shutting down.")};
    }
    if (hello.returning) {
        return std::nullopt;
    }
    if (!hello.isForServer()) {
        return Goodbye{because("That is a server, and not a room. Add it to your servers to see "
                               "its rooms, or to find an opponent there."),
                       Goodbye::server};
    }
    if (!hello.browses && _placesOf.value(origin) >= _limits.perAddress) {
        return full(because("Server full: it has as many players as it can take."));
    }
    if (_visitors.size() + _directory.size() < _limits.connections) {
        return std::nullopt;
    }
    const Goodbye refusal = full(because("Server full: it has as many players as it can take."));
    // Playing comes before looking.
    if (hello.browses || _directory.size() == 0) {
        return refusal;
    }
    _directory.dismissOldest(refusal);
    return std::nullopt;
}

std::optional<Goodbye> Server::enter(std::unique_ptr<Link>& link, const Hello& hello) {
    const std::string name = plain(hello.room);
    const auto found = _named.constFind(folded(QString::fromStdString(name)));
    if (found != _named.cend()) {
        _rooms.at(*found).room->welcome(std::move(link), hello);
        return std::nullopt;
    }
    if (!hello.returning) {
        return Goodbye{because("The server has no room called “%1”.", name)};
    }
    // A queue's room has no name to look it up by, and may well be open.
    return Goodbye{name.empty() ? because("The server no longer holds your place.")
                                : because("That room has closed.")};
}

std::optional<Goodbye> Server::open(std::unique_ptr<Link>& link, const Hello& hello) {
    if (!hasSpace()) {
        return full(because("Server full: it has as many rooms as it can take."));
    }
    Result<RoomPlan> plan = planRoom(_catalog, *hello.order);
    const Result<std::string> code = checkCode(QString::fromStdString(hello.code));
    const Result<std::string> name = nameFor(hello);
    if (!plan || !code) {
        return Goodbye{plan ? code.reason() : plan.reason()};
    }
    if (!name) {
        return Goodbye{name.reason(), Goodbye::nameTaken};
    }
    (*plan).code = *code;
    (*plan).name = *name;
    addRoom(std::move(*plan), false).welcome(std::move(link), hello);
    return std::nullopt;
}

std::optional<Goodbye> Server::enqueue(std::unique_ptr<Link>& link, const Hello& hello) {
    Result<RoomPlan> plan = planRoom(_catalog, *hello.order);
    if (!plan || hello.names.size() != 1) {
        return Goodbye{plan ? because("A guest can take only one seat.") : plan.reason()};
    }
    // Whoever makes a pair shortens the queue.
    const bool makesPair = hasSpace() && _queue.waitingFor(*plan->game) == plan->people - 1;
    if (_queue.size() >= _limits.queue && !makesPair) {
        const Room* const absent = _queue.firstAbsent();
        if (!absent) {
            return full(because("Server full: too many are waiting for a match."));
        }
        close(_numbers[absent], awayTooLong());
    }
    Room& room = addRoom(std::move(*plan), true);
    _queue.add(room);
    room.welcome(std::move(link), hello);
    return std::nullopt;
}

void Server::browse(std::unique_ptr<Link> link) {
    const qint64 number = ++_totals.arrivals;
    emit noted(QStringLiteral("connected"),
               {{"guest", number}, {"from", link->origin()}, {"as", "browser"}});
    _directory.add(std::move(link), number);
}

Result<std::string> Server::nameFor(const Hello& hello) const {
    const auto isTaken = [this](const std::string& name) {
        return _named.contains(folded(QString::fromStdString(name)));
    };
    if (const std::string wanted = plain(hello.room); !wanted.empty()) {
        if (isTaken(wanted)) {
            return because("The server already has a room called “%1”.", wanted);
        }
        return wanted;
    }
    const std::string& player = hello.names.empty() ? hello.watcher : hello.names.front();
    const std::string whole = plain(player).empty() ? "Room" : plain(player);
    std::string name = whole;
    for (int number = 2; isTaken(name); ++number) {
        const std::string suffix = " " + std::to_string(number);
        name = plain(whole, maxNameCharacters - static_cast<int>(suffix.size())) + suffix;
    }
    return name;
}

} // namespace conquer::net
