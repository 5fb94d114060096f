#include "net/core/transport/server_listing.h"

#include "net/core/link/explanation.h"
#include "net/core/transport/racing_link.h"
#include "net/core/wire/cipher.h"
#include "net/core/wire/plain_text.h"

namespace conquer::net {
namespace {

constexpr Duration redialGap = 3s;
constexpr Duration renewalGap = 250ms;

} // namespace

ServerListing::ServerListing(const Catalog& catalog, Transports transports, const Address& address,
                             std::function<void()> changed)
    : _catalog(catalog), _transports(std::move(transports)), _changed(std::move(changed)),
      _server{.address = address.server()} {
    this->dial();
}

void ServerListing::dial() {
    auto link = std::make_unique<RacingLink>(_transports, _server.address);
    connect(link.get(), &Link::secured, this, [this, winner = link.get()] {
        _server.address = winner->address().onlyAt(winner->address().host);
    });
    _channel = new Channel(Channel::Side::Guest, this);
    connect(_channel, &Channel::received, this, &ServerListing::take);
    connect(_channel, &Channel::failed, this,
            [this](Fault fault, const QString& detail) { lose(fault, detail.toStdString()); });
    connect(_channel, &Channel::violated, this, [this](const Reason& reason) {
        lose(Fault::Garbled, reason.details.empty() ? "" : reason.details.front());
    });
    _channel->attach(std::move(link),
                     Hello{.token = spellKey(randomBytes(16)).toStdString(), .browses = true});
}

void ServerListing::take(const Message& message) {
    if (const auto* listing = std::get_if<Listing>(&message)) {
        _server.name = plainName(QString::fromStdString(listing->name)).toStdString();
        _server.isReached = true;
        _server.problem.reset();
        _rooms.clear();
        for (const Advert& advert : listing->rooms) {
            FoundRoom room = foundRoomFrom(_catalog, advert, _server.address);
            room.address.room = QString::fromStdString(room.advert.room);
            room.server = _server.name;
            if (!room.address.room.isEmpty()) {
                _rooms.append(room);
            }
        }
        _changed();
    } else if (const auto* goodbye = std::get_if<Goodbye>(&message)) {
        if (goodbye->topic == Goodbye::retry && _server.isReached) {
            std::exchange(_channel, nullptr)->finish(std::nullopt);
            _redial.ringIn(renewalGap);
        } else {
            giveUp(goodbye->reason, redialGap);
        }
    }
}

void ServerListing::lose(Fault fault, const std::string& detail) {
    _server.hasOtherKey = fault == Fault::Impostor;
    giveUp(explain({_server.address.text().toStdString(), true}, fault, detail, false),
           _server.hasOtherKey ? std::nullopt : std::optional(redialGap));
}

void ServerListing::giveUp(const Reason& problem, std::optional<Duration> retry) {
    std::exchange(_channel, nullptr)->finish(std::nullopt);
    if (retry) {
        _redial.ringIn(*retry);
    }
    _rooms.clear();
    _server.isReached = false;
    _server.problem = problem;
    _changed();
}

} // namespace conquer::net
